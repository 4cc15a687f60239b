import { Type } from '@sinclair/typebox';
import { byId, messageRequest } from '../../../contract/requests/fields';
import { reviewChanges, reviewQuery, reviewRequest } from '../../../contract/requests/reviews';
import { Review, ReviewedPiece, ReviewPage } from '../../../contract/wire/reviews';
import { Done } from '../../../contract/wire/shapes';
import { done, type Routes } from '../../http/api';
import { changeReview, removeReviews, respond, writeReview } from './reviews';
import { awaitingReview, getReview, listReviews } from './views';

const config = { access: 'signedIn' } as const;
const One = Type.Object({ review: Review });
const list = { querystring: reviewQuery, response: { 200: ReviewPage } };

export const reviewRoutes: Routes = (api, ctx) => {
  for (const subject of ['product', 'artisan'] as const) {
    api.get(
      `/reviews/${subject}/:id`,
      { config: { access: 'public' }, schema: { params: byId, ...list } },
      ({ viewer, params, query }) => listReviews(ctx, viewer, { of: subject, id: params.id }, query),
    );
  }

  api.get('/reviews/my-reviews', { config, schema: list }, ({ user, query }) =>
    listReviews(ctx, user, { of: 'author', id: user.id }, query),
  );

  api.get(
    '/reviews/awaiting',
    { config, schema: { response: { 200: Type.Object({ items: Type.Array(ReviewedPiece) }) } } },
    async ({ user }) => ({ items: await awaitingReview(ctx, user.id) }),
  );

  api.post(
    '/reviews',
    { config, schema: { body: reviewRequest, response: { 201: One } } },
    async ({ user, body }, reply) =>
      reply.code(201).send({ review: await getReview(ctx, user, await writeReview(ctx, user, body)) }),
  );

  api.patch(
    '/reviews/:id',
    { config, schema: { params: byId, body: reviewChanges, response: { 200: One } } },
    async ({ user, params, body }) => {
      await changeReview(ctx, user.id, params.id, body);
      return { review: await getReview(ctx, user, params.id) };
    },
  );

  api.delete(
    '/reviews/:id',
    { config, schema: { params: byId, response: { 200: Done } } },
    ({ user, params }) => done(removeReviews(ctx, user.id, params.id)),
  );

  api.post(
    '/reviews/:id/respond',
    {
      config: { access: ['artisan', 'admin'], studio: true },
      schema: { params: byId, body: messageRequest, response: { 200: One } },
    },
    async ({ user, params, body }) => {
      await respond(ctx, user, params.id, body.message);
      return { review: await getReview(ctx, user, params.id) };
    },
  );
};
