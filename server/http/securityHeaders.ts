import { randomBytes } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import type { Settings } from '../settings';
import { contentPolicy } from './contentPolicy';

interface Nonces {
  script: string;
  style: string;
}

declare module 'fastify' {
  interface FastifyReply {
    /** What its policy lets in. The API's answers have none. */
    cspNonce: Nonces;
  }
}

const newNonce = (): string => randomBytes(16).toString('hex');

function headerSetter(settings: Settings, nonces?: Nonces) {
  const directives = contentPolicy(settings);
  for (const [kind, nonce] of Object.entries(nonces ?? {}))
    directives[`${kind}-src`]?.push(`'nonce-${nonce}'`);
  return helmet({
    frameguard: { action: 'deny' },
    contentSecurityPolicy: { useDefaults: false, directives },
    // Google's and banks' windows answer through their opener, and a key may be limited to the sites that refer to it.
    ...((settings.firebase ?? settings.razorpay) && {
      crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
      referrerPolicy: { policy: 'strict-origin' },
    }),
  });
}

export function sendSecurityHeaders(app: FastifyInstance, settings: Settings): void {
  const forApi = headerSetter(settings);
  app.decorateReply('cspNonce');
  app.addHook('onRequest', (request, reply, done) => {
    const next = (error: unknown) => done(error as Error | undefined);
    if (request.url.startsWith('/api/')) return forApi(request.raw, reply.raw, next);
    reply.cspNonce = { script: newNonce(), style: newNonce() };
    headerSetter(settings, reply.cspNonce)(request.raw, reply.raw, next);
  });
}
