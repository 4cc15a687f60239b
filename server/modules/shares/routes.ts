import { Type } from '@sinclair/typebox';
import { byId } from '../../../contract/requests/fields';
import { shareQuery } from '../../../contract/requests/shares';
import { MarketShare, Share } from '../../../contract/wire/shares';
import type { Routes } from '../../http/api';
import { findListing } from '../catalog/products';
import { keptMarketShare } from './market';
import { pieceShare } from './piece';

export const shareRoutes: Routes = (api, ctx) => {
  const recentShare = keptMarketShare(ctx);

  api.get(
    '/products/:id/share',
    {
      config: { access: 'public' },
      schema: { params: byId, querystring: shareQuery, response: { 200: Type.Object({ share: Share }) } },
    },
    async ({ viewer, params, query }) => ({
      share: await pieceShare(ctx, await findListing(ctx, params.id, viewer), query),
    }),
  );

  api.get(
    '/market/share',
    { config: { access: 'public' }, schema: { response: { 200: Type.Object({ share: MarketShare }) } } },
    async () => ({ share: await recentShare() }),
  );
};
