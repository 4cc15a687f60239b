import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from '@fastify/rate-limit';
import type { RouteOptions } from 'fastify';
import type { Context } from '../context';
import { addTries, type Tally } from '../modules/throttles/throttles';

const MOST_ADDRESSES = 10_000;

/** How many requests a server counts by itself before it tells the others: 24 of 1,200, and each one of 60. */
export const batchOf = (max: number): number => Math.max(1, Math.floor(max / 50));

interface Count extends Tally {
  untold: number;
}
type Counted = (error: Error | null, result?: { current: number; ttl: number }) => void;

/**
 * Counts that the servers on one PostgreSQL share. An address can pass its limit by less than a batch for each server,
 * and once it has, it is refused from memory.
 */
export const sharedRates = (ctx: Context): FastifyRateLimitStoreCtor =>
  class Rates implements FastifyRateLimitStore {
    private readonly counts = new Map<string, Count>();
    private route = 'any';

    private countOf(address: string, timeWindow: number): Count {
      const now = ctx.clock.now();
      const known = this.counts.get(address);
      if (known && known.resetsAt > now) return known;
      const fresh = { tries: 0, untold: 0, resetsAt: new Date(now.getTime() + timeWindow) };
      this.counts.delete(address);
      const [oldest] = this.counts.keys();
      if (oldest && this.counts.size >= MOST_ADDRESSES) this.counts.delete(oldest);
      this.counts.set(address, fresh);
      return fresh;
    }

    private async tell(address: string, count: Count): Promise<Tally> {
      const { tries, untold, resetsAt } = count;
      count.untold = 0;
      try {
        const shared = await addTries(ctx, `${this.route} ${address}`, { tries: untold, resetsAt });
        count.tries = Math.max(count.tries, shared.tries + count.untold);
        count.resetsAt = shared.resetsAt;
        return shared;
      } catch {
        ctx.log.warn('could not share a rate limit, so this server counts alone');
        return { tries, resetsAt };
      }
    }

    incr(address: string, counted: Counted, timeWindow: number, max: number): void {
      const answer = ({ tries, resetsAt }: Tally) =>
        counted(null, { current: tries, ttl: resetsAt.getTime() - ctx.clock.now().getTime() });
      const count = this.countOf(address, timeWindow);
      count.tries++;
      if (count.tries > max || ++count.untold < batchOf(max)) answer(count);
      else void this.tell(address, count).then(answer);
    }

    /** The plugin's types promise a route's options, but it hands them over under `routeInfo`. */
    child(options: RouteOptions & { routeInfo?: RouteOptions }): Rates {
      const { method, url } = options.routeInfo ?? options;
      const rates = new Rates();
      rates.route = `${String(method)} ${url}`;
      return rates;
    }
  };
