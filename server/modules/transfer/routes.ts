import type { Readable } from 'node:stream';
import { Type } from '@sinclair/typebox';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '../../../contract/limits';
import { ownProductQuery } from '../../../contract/requests/catalog';
import { pageQuery } from '../../../contract/requests/fields';
import { salesQuery } from '../../../contract/requests/orders';
import { importQuery } from '../../../contract/requests/transfer';
import { Done } from '../../../contract/wire/shapes';
import { ImportedPictures, ImportReport, type ImportProgress } from '../../../contract/wire/transfer';
import { IN_STUDIO } from '../../http/access';
import { CSV_FILE, done, type Routes } from '../../http/api';
import { languageOf } from '../../http/language';
import { withProgress } from '../../http/progress';
import { RATES } from '../../http/protection';
import { uploaded } from '../../http/upload';
import { importSheet } from './importing';
import { exportSales } from './orderExport';
import { forgetFailedLinks, listFailedLinks, retryFailedLinks } from './pictureLinks';
import { exportProducts } from './productExport';
import { openSheet } from './reading/sheet';
import { templateCsv } from './template';

const SHEET = { field: 'file', noun: 'file', mostBytes: LIMITS.importBytes } as const;
const EXPORT = { ...IN_STUDIO, rateLimit: { max: RATES.exports } };

function asCsv(reply: FastifyReply, name: string, csv: string): string {
  void reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="karigar-${name}.csv"`);
  return csv;
}

export const transferRoutes: Routes = (api, ctx) => {
  api.post(
    '/products/import',
    {
      config: { ...IN_STUDIO, rateLimit: { max: RATES.uploads } },
      schema: {
        querystring: importQuery,
        upload: SHEET,
        response: { 200: Type.Unsafe<ImportReport | Readable>(ImportReport) },
      },
    },
    async (request, reply) => {
      const sheet = await openSheet(await uploaded(request, SHEET));
      const job = { artisanId: request.user.id, sheet, query: request.query, language: languageOf(request) };
      return withProgress<ImportProgress, ImportReport>(reply, (tell) => importSheet(ctx, job, tell));
    },
  );

  api.get('/products/import/template', { config: IN_STUDIO, schema: CSV_FILE }, (_request, reply) =>
    asCsv(reply, 'template', templateCsv()),
  );

  api.get(
    '/products/import/pictures',
    { config: IN_STUDIO, schema: { querystring: pageQuery, response: { 200: ImportedPictures } } },
    ({ user, query }) => listFailedLinks(ctx, user.id, query),
  );

  api.post(
    '/products/import/pictures/retry',
    { config: IN_STUDIO, schema: { response: { 200: Done } } },
    ({ user }) => done(retryFailedLinks(ctx, user.id)),
  );

  api.delete(
    '/products/import/pictures',
    { config: IN_STUDIO, schema: { response: { 200: Done } } },
    ({ user }) => done(forgetFailedLinks(ctx, user.id)),
  );

  api.get(
    '/products/artisan/export',
    { config: EXPORT, schema: { querystring: ownProductQuery, ...CSV_FILE } },
    async ({ user, query }, reply) => asCsv(reply, 'products', await exportProducts(ctx, user.id, query)),
  );

  api.get(
    '/orders/artisan/export',
    { config: EXPORT, schema: { querystring: salesQuery, ...CSV_FILE } },
    async ({ user, query }, reply) => asCsv(reply, 'orders', await exportSales(ctx, user.id, query)),
  );
};
