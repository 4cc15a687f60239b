import { setTimeout as sleep } from 'node:timers/promises';
import { visitor, type Reply, type Sent } from '../lib/visitor';

/** Longer than the market ever means to keep a caller waiting. */
const PATIENCE = 30_000;
const PAUSE = 150;

export const REFUSED = 'connection refused';
export const CUT_OFF = 'cut off';

function silenceOf(error: Error): string {
  if (error.name === 'TimeoutError') return `no answer in ${PATIENCE / 1000} s`;
  return (error.cause as NodeJS.ErrnoException | undefined)?.code === 'ECONNREFUSED' ? REFUSED : CUT_OFF;
}

/** Every request to one market goes through here, to be counted. */
export class Traffic {
  /** How often requests failed in each way. */
  readonly troubles = new Map<string, number>();
  slowestMs = 0;
  writesInFlight = 0;
  private readonly ended = new AbortController();

  constructor(private readonly address: string) {}

  readonly countOf = (trouble: string): number => this.troubles.get(trouble) ?? 0;
  readonly end = (): void => this.ended.abort();

  /** Nothing, if the market did not answer, or failed. */
  async attempt<Body>(
    token: string | undefined,
    path: string,
    sent: Sent = {},
  ): Promise<Reply<Body> | undefined> {
    this.ended.signal.throwIfAborted();
    const [began, writes] = [Date.now(), sent.body ? 1 : 0];
    const call = visitor({ address: this.address }, token);
    this.writesInFlight += writes;
    const reply = await call<Body>(path, { ...sent, signal: AbortSignal.timeout(PATIENCE) }).catch(silenceOf);
    this.writesInFlight -= writes;
    this.slowestMs = Math.max(this.slowestMs, Date.now() - began);
    if (typeof reply !== 'string' && reply.status < 500) return reply;
    const trouble = typeof reply === 'string' ? reply : `${reply.status} ${reply.body.code}`;
    this.troubles.set(trouble, this.countOf(trouble) + 1);
    return undefined;
  }

  /** As a person presses the button again, with the very same request. */
  async insist<Body>(token: string | undefined, path: string, sent?: Sent): Promise<Reply<Body>> {
    for (;;) {
      const reply = await this.attempt<Body>(token, path, sent);
      if (reply) return reply;
      await sleep(PAUSE);
    }
  }
}
