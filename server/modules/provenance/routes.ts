import { Type } from '@sinclair/typebox';
import { byId } from '../../../contract/requests/fields';
import {
  bySerial,
  makingRequest,
  pieceQuery,
  recordChanges,
  returnedRequest,
} from '../../../contract/requests/provenance';
import { ListingProvenance, PiecePage, Provenance } from '../../../contract/wire/provenance';
import { Done } from '../../../contract/wire/shapes';
import { IN_STUDIO } from '../../http/access';
import { done, type Routes } from '../../http/api';
import { RATES } from '../../http/protection';
import { getListingProvenance, saveMaking } from './makings';
import { getProvenance, listPieces, nameReturned } from './pieces';
import { changeRecord } from './records';

const response = { 200: Done };

export const provenanceRoutes: Routes = (api, ctx) => {
  api.get(
    '/pieces/:serial',
    {
      config: { access: 'public', rateLimit: { max: RATES.serials } },
      // A HEAD route would have an allowance of its own.
      exposeHeadRoute: false,
      schema: { params: bySerial, response: { 200: Type.Object({ piece: Provenance }) } },
    },
    async ({ params }, reply) => {
      void reply.header('x-robots-tag', 'noindex');
      return { piece: await getProvenance(ctx, params.serial) };
    },
  );

  api.put(
    '/pieces/:serial/returned',
    { config: IN_STUDIO, schema: { params: bySerial, body: returnedRequest, response } },
    ({ user, params, body }) => done(nameReturned(ctx, user.id, params.serial, body.returned)),
  );

  api.get(
    '/orders/:id/pieces',
    {
      config: { access: 'signedIn', studio: true },
      schema: { params: byId, querystring: pieceQuery, response: { 200: PiecePage } },
    },
    ({ user, params, query }) => listPieces(ctx, user, params.id, query),
  );

  api.put(
    '/seller/lines/:id/record',
    { config: IN_STUDIO, schema: { params: byId, body: recordChanges, response } },
    ({ user, params, body }) => done(changeRecord(ctx, user.id, params.id, body)),
  );

  api.get(
    '/products/:id/provenance',
    { config: { access: 'public' }, schema: { params: byId, response: { 200: ListingProvenance } } },
    ({ viewer, params }) => getListingProvenance(ctx, params.id, viewer),
  );

  api.put(
    '/products/:id/making',
    { config: IN_STUDIO, schema: { params: byId, body: makingRequest, response } },
    ({ user, params, body }) => done(saveMaking(ctx, user, params.id, body)),
  );
};
