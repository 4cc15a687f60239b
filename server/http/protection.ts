import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../context';
import { Refusal } from '../refusals';
import { sharedRates } from './sharedRates';

/** Requests a minute from one address. Mobile networks put many shoppers behind one. */
export const RATES = {
  any: 1200,
  passwords: 30,
  uploads: 120,
  messages: 20,
  conversations: 120,
  likes: 60,
  serials: 30,
  exports: 10,
  documents: 60,
};

/** Some proxies add the caller's port, which is new with each connection. */
const withoutPort = (address: string): string =>
  /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(address)?.slice(1).find(Boolean) ?? address;

export async function limitRates(api: FastifyInstance, ctx: Context): Promise<void> {
  await api.register(rateLimit, {
    max: RATES.any,
    timeWindow: 60_000,
    // An IPv6 subscriber has a whole /64 to pick from, so that counts as one address.
    keyGenerator: ({ ip }) => normalizeIP(withoutPort(ip)),
    store: ctx.settings.databaseUrl ? sharedRates(ctx) : undefined,
    errorResponseBuilder: (_request, { after, ttl }) =>
      new Refusal(429, 'rate_limited', {
        en: `Too many requests. Try again in ${after}.`,
        hi: `बहुत ज़्यादा अनुरोध आ गए हैं। ${Math.ceil(ttl / 1000)} सेकंड बाद फिर कोशिश करें।`,
      }),
  });
}
