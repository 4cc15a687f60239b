import { Type } from '@sinclair/typebox';
import { eq } from 'drizzle-orm';
import { byId } from '../../../contract/requests/fields';
import {
  checkRequest,
  credentialQuery,
  credentialRequest,
  rejectRequest,
} from '../../../contract/requests/provenance';
import { Credential, ShownCredential } from '../../../contract/wire/provenance';
import { Done, Page } from '../../../contract/wire/shapes';
import { FOR_ADMINS, FOR_STAFF, IN_STUDIO } from '../../http/access';
import { done, type Routes } from '../../http/api';
import { getArtisan } from '../artisans/directory';
import { decideCredential } from './checking';
import {
  addCredential,
  changeCredential,
  findCredentials,
  getCredential,
  ownCredentials,
  removeCredential,
} from './credentials';
import { checkedCredentials } from './shownCredentials';
import { credentials } from './tables';

const One = Type.Object({ credential: Credential });
const schema = { params: byId, response: { 200: Done } };

export const credentialRoutes: Routes = (api, ctx) => {
  api.get(
    '/artisans/:id/credentials',
    {
      config: { access: 'public' },
      schema: { params: byId, response: { 200: Type.Object({ items: Type.Array(ShownCredential) }) } },
    },
    async ({ params }) => ({ items: await checkedCredentials(ctx, (await getArtisan(ctx, params.id)).id) }),
  );

  api.get(
    '/seller/credentials',
    { config: IN_STUDIO, schema: { response: { 200: Page(Credential) } } },
    ({ user }) => ownCredentials(ctx, user),
  );

  api.post(
    '/seller/credentials',
    { config: IN_STUDIO, schema: { body: credentialRequest, response: { 201: One } } },
    async ({ user, body }, reply) => {
      const id = await addCredential(ctx, user.id, body);
      return reply.code(201).send({ credential: await getCredential(ctx, user, id) });
    },
  );

  api.put(
    '/seller/credentials/:id',
    { config: IN_STUDIO, schema: { params: byId, body: credentialRequest, response: { 200: One } } },
    async ({ user, params, body }) => {
      await changeCredential(ctx, user.id, params.id, body);
      return { credential: await getCredential(ctx, user, params.id) };
    },
  );

  api.delete('/seller/credentials/:id', { config: IN_STUDIO, schema }, ({ user, params }) =>
    done(removeCredential(ctx, user.id, params.id)),
  );

  api.get(
    '/admin/credentials',
    { config: FOR_STAFF, schema: { querystring: credentialQuery, response: { 200: Page(Credential) } } },
    ({ user, query }) =>
      findCredentials(ctx, user, query.status && eq(credentials.status, query.status), query),
  );

  api.post(
    '/admin/credentials/:id/check',
    { config: FOR_ADMINS, schema: { ...schema, body: checkRequest } },
    ({ params, body: { version } }) => done(decideCredential(ctx, params.id, { version, status: 'checked' })),
  );

  api.post(
    '/admin/credentials/:id/reject',
    { config: FOR_ADMINS, schema: { ...schema, body: rejectRequest } },
    ({ params, body }) => done(decideCredential(ctx, params.id, { ...body, status: 'rejected' })),
  );
};
