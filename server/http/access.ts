import type { FastifyInstance, RouteOptions } from 'fastify';
import { STAFF, type Role } from '../../contract/roles';
import type { Context } from '../context';
import { userOfIdToken } from '../modules/accounts/firebase';
import { userOfSession } from '../modules/accounts/sessions';
import { checkNotSuspended } from '../modules/accounts/suspension';
import type { UserRow } from '../modules/accounts/tables';
import { forbidden, notFound, Refusal, signInNeeded } from '../refusals';
import { getAccount } from '../modules/accounts/accounts';
import { findShop } from '../modules/artisans/shops';

export type Access = 'public' | 'signedIn' | readonly Role[];

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** An admin may call it as the artisan whom the header `X-Studio` names. */
    studio?: boolean;
  }
  interface FastifyRequest {
    token: string;
    /** Whoever is signed in, on a route that guests may call too. */
    viewer: UserRow | null;
    readonly user: UserRow;
    /** Who holds the token. It is `viewer`, unless an admin works in that artisan's studio. */
    actor: UserRow | null;
  }
  interface FastifyInstance {
    /** `GET /api/cart`, for each route of the API. */
    apiRoutes: string[];
    apiDefinitions: RouteOptions[];
  }
}

export const IN_STUDIO = { access: ['artisan'], studio: true } as const;
export const FOR_STAFF = { access: STAFF } as const;
export const FOR_ADMINS = { access: ['admin'] } as const;

async function memberServedBy(ctx: Context, actor: UserRow, id: string): Promise<UserRow> {
  if (actor.role !== 'admin')
    throw forbidden({
      en: 'Only an admin can work in a member’s studio',
      hi: 'किसी सदस्य के स्टूडियो में सिर्फ़ एडमिन काम कर सकते हैं',
    });
  const member = (await findShop(ctx, id)) && (await getAccount(ctx, id));
  if (member?.role !== 'artisan' || member.erasedAt) throw notFound('studio');
  return member;
}

/** Firebase's tokens have dots, and the built-in ones none. */
async function bearerOf(ctx: Context, token: string): Promise<UserRow | null> {
  const user = token ? await (token.includes('.') ? userOfIdToken : userOfSession)(ctx, token) : null;
  if (user) checkNotSuspended(user);
  return user;
}

/** Makes every route say who may call it and what it answers, and turns others away before their body is read. */
export function guardRoutes(api: FastifyInstance, ctx: Context): void {
  api.addHook('onRoute', (definition) => {
    const { method, url, config, schema } = definition;
    const route = `${String(method)} ${url}`;
    if (!config?.access) throw new Error(`${route} does not say who may call it`);
    if (!schema?.response) throw new Error(`${route} has no response schema`);
    if (url.includes(':') && !schema.params) throw new Error(`${route} has no schema for its parameters`);
    if (method === 'HEAD') return;
    api.apiRoutes.push(route);
    api.apiDefinitions.push({ ...definition });
  });

  api.decorateRequest('token', '');
  api.decorateRequest('viewer', null);
  api.decorateRequest('actor', null);
  api.decorateRequest('user', {
    getter() {
      if (!this.viewer) throw signInNeeded();
      return this.viewer;
    },
  });

  api.addHook('preParsing', async (request) => {
    request.token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    const { access, studio } = request.routeOptions.config;
    request.viewer = request.actor = await bearerOf(ctx, request.token).catch((error: unknown) => {
      if (access === 'public' && error instanceof Refusal) return null;
      throw error;
    });
    if (access === 'public') return;
    const member = studio && request.headers['x-studio'];
    if (member) request.viewer = await memberServedBy(ctx, request.user, String(member));
    const { role } = request.user;
    if (access !== 'signedIn' && !access?.includes(role)) throw forbidden();
  });
}
