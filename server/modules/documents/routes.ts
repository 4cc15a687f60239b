import { Type } from '@sinclair/typebox';
import { eq } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { pdfName, sheetName } from '../../../contract/documents';
import { byMonth, ownSheet, taxSheet } from '../../../contract/requests/documents';
import { byId, pageQuery } from '../../../contract/requests/fields';
import { CommissionInvoice, Months } from '../../../contract/wire/documents';
import { Page, Text } from '../../../contract/wire/shapes';
import { FOR_ADMINS, FOR_STAFF, IN_STUDIO } from '../../http/access';
import { CSV_FILE, type Routes } from '../../http/api';
import { RATES } from '../../http/protection';
import { listCommissionInvoices } from './commission';
import { listMonths } from './months';
import { drawDocument } from './pdf/draw';
import { documentFor } from './reading';
import { commissionSheet, salesSheet } from './sheets/invoiced';
import { accountsSheet, statementSheet } from './sheets/statements';
import { tcsSheet, tdsSheet, unregisteredSheet } from './sheets/withheld';
import { documents } from './tables';

const OWN_SHEETS = { sales: salesSheet, statement: statementSheet };
const TAX_SHEETS = {
  tcs: tcsSheet,
  tds: tdsSheet,
  unregistered: unregisteredSheet,
  commission: commissionSheet,
};

const rateLimit = { max: RATES.documents };

function attached<File>(reply: FastifyReply, name: string, file: File): File {
  void reply
    .type(name.endsWith('.pdf') ? 'application/pdf' : 'text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}"`);
  return file;
}

export const documentRoutes: Routes = (api, ctx) => {
  api.get(
    '/documents/:id',
    {
      config: { access: 'signedIn', studio: true, rateLimit },
      schema: { params: byId, produces: ['application/pdf'], response: { 200: Type.Unsafe<Buffer>(Text) } },
    },
    async ({ user, params }, reply) => {
      const document = await documentFor(ctx, user, params.id);
      return attached(reply, pdfName(document.number), await drawDocument(document));
    },
  );

  api.get('/seller/months', { config: IN_STUDIO, schema: { response: { 200: Months } } }, ({ user }) =>
    listMonths(ctx, user.id),
  );

  api.get(
    '/seller/months/:month/:sheet',
    { config: { ...IN_STUDIO, rateLimit }, schema: { params: ownSheet, ...CSV_FILE } },
    async ({ user, params: { month, sheet } }, reply) =>
      attached(reply, sheetName(sheet, month), await OWN_SHEETS[sheet](ctx, user.id, month)),
  );

  api.get(
    '/seller/commission-invoices',
    { config: IN_STUDIO, schema: { querystring: pageQuery, response: { 200: Page(CommissionInvoice) } } },
    ({ user, query }) => listCommissionInvoices(ctx, eq(documents.artisanId, user.id), query),
  );

  api.get('/admin/months', { config: FOR_STAFF, schema: { response: { 200: Months } } }, () =>
    listMonths(ctx),
  );

  api.get(
    '/admin/months/:month/invoices',
    {
      config: FOR_STAFF,
      schema: { params: byMonth, querystring: pageQuery, response: { 200: Page(CommissionInvoice) } },
    },
    ({ params, query }) => listCommissionInvoices(ctx, eq(documents.month, params.month), query),
  );

  api.get(
    '/admin/months/:month/accounts',
    { config: { ...FOR_STAFF, rateLimit }, schema: { params: byMonth, ...CSV_FILE } },
    async ({ params: { month } }, reply) =>
      attached(reply, sheetName('accounts', month), await accountsSheet(ctx, month)),
  );

  // A POST, so that the audit log has it: these files hold whole tax numbers.
  api.post(
    '/admin/months/:month/tax/:sheet',
    { config: { ...FOR_ADMINS, rateLimit }, schema: { params: taxSheet, ...CSV_FILE } },
    async ({ params: { month, sheet } }, reply) =>
      attached(reply, sheetName(sheet, month), await TAX_SHEETS[sheet](ctx, month)),
  );
};
