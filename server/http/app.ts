import { randomUUID } from 'node:crypto';
import multipart from '@fastify/multipart';
import fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { LIMITS } from '../../contract/limits';
import { MAX_PICTURE_BYTES } from '../../contract/pictures';
import type { Context } from '../context';
import { accountRoutes } from '../modules/accounts/routes';
import { addressRoutes } from '../modules/addresses/routes';
import { peopleRoutes } from '../modules/admin/peopleRoutes';
import { adminRoutes } from '../modules/admin/routes';
import { tariffRoutes } from '../modules/admin/tariffRoutes';
import { analyticsRoutes } from '../modules/analytics/routes';
import { artisanRoutes } from '../modules/artisans/routes';
import { auditActs } from '../modules/audit/hook';
import { auditRoutes } from '../modules/audit/routes';
import { cartRoutes } from '../modules/cart/routes';
import { catalogRoutes } from '../modules/catalog/routes';
import { claimRoutes } from '../modules/claims/routes';
import { clockRoutes } from '../modules/clock/routes';
import { commissionRoutes } from '../modules/commissions/routes';
import { consoleRoutes } from '../modules/console/routes';
import { conversationDeskRoutes } from '../modules/conversations/deskRoutes';
import { conversationRoutes } from '../modules/conversations/routes';
import { couponRoutes } from '../modules/coupons/routes';
import { doctorRoutes } from '../modules/doctor/routes';
import { documentRoutes } from '../modules/documents/routes';
import { imageRoutes } from '../modules/images/routes';
import { incidentRoutes } from '../modules/incidents/routes';
import { invitationRoutes } from '../modules/invitations/routes';
import { editorRoutes } from '../modules/journal/editorRoutes';
import { journalRoutes } from '../modules/journal/routes';
import { ledgerRoutes } from '../modules/ledger/routes';
import { mailRoutes } from '../modules/mail/routes';
import { marketRoutes } from '../modules/market/routes';
import { orderRoutes } from '../modules/orders/routes';
import { razorpayRoutes } from '../modules/payments/razorpayRoutes';
import { paymentRoutes } from '../modules/payments/routes';
import { payoutRoutes } from '../modules/payouts/routes';
import { privacyRoutes } from '../modules/privacy/routes';
import { credentialRoutes } from '../modules/provenance/credentialRoutes';
import { provenanceRoutes } from '../modules/provenance/routes';
import { refundRoutes } from '../modules/refunds/routes';
import { reportRoutes } from '../modules/reports/routes';
import { reviewRoutes } from '../modules/reviews/routes';
import { searchRoutes } from '../modules/search/routes';
import { sellingRoutes } from '../modules/selling/routes';
import { shareRoutes } from '../modules/shares/routes';
import { ticketRoutes } from '../modules/tickets/routes';
import { transferRoutes } from '../modules/transfer/routes';
import { wishlistRoutes } from '../modules/wishlist/routes';
import { workbenchRoutes } from '../modules/workbench/routes';
import { guardRoutes } from './access';
import type { ContractTypes, Routes } from './api';
import { serveClient } from './clientPages';
import { allowOrigins } from './crossOrigin';
import { answerError, answerErrors } from './errors';
import { limitRates } from './protection';
import { referenceRoutes } from './reference/routes';
import { logRequests } from './requestLog';
import { sendSecurityHeaders } from './securityHeaders';
import { readRequests } from './validation';

const MODULES: Routes[] = [
  accountRoutes,
  addressRoutes,
  adminRoutes,
  analyticsRoutes,
  artisanRoutes,
  auditRoutes,
  cartRoutes,
  catalogRoutes,
  claimRoutes,
  clockRoutes,
  consoleRoutes,
  commissionRoutes,
  conversationDeskRoutes,
  conversationRoutes,
  couponRoutes,
  credentialRoutes,
  workbenchRoutes,
  doctorRoutes,
  documentRoutes,
  editorRoutes,
  imageRoutes,
  incidentRoutes,
  invitationRoutes,
  journalRoutes,
  ledgerRoutes,
  mailRoutes,
  marketRoutes,
  orderRoutes,
  paymentRoutes,
  payoutRoutes,
  peopleRoutes,
  privacyRoutes,
  provenanceRoutes,
  razorpayRoutes,
  referenceRoutes,
  refundRoutes,
  reportRoutes,
  reviewRoutes,
  searchRoutes,
  sellingRoutes,
  shareRoutes,
  tariffRoutes,
  ticketRoutes,
  transferRoutes,
  wishlistRoutes,
];

export async function buildApp(ctx: Context): Promise<FastifyInstance> {
  const { settings } = ctx;
  const app = fastify({
    loggerInstance: ctx.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: LIMITS.jsonBytes,
    trustProxy: (_address, hop) => hop < settings.trustedProxies,
    frameworkErrors: answerError,
  });
  app.decorate('apiRoutes', []);
  app.decorate('apiDefinitions', []);
  answerErrors(app, ctx);
  logRequests(app);
  readRequests(app);
  sendSecurityHeaders(app, settings);
  await allowOrigins(app, settings);
  await serveClient(app, ctx);

  await app.register(
    async (api) => {
      if (settings.rateLimit) await limitRates(api, ctx);
      await api.register(multipart, { limits: { fileSize: MAX_PICTURE_BYTES, files: 1, parts: 20 } });
      api.addHook('onRequest', async (_request, reply) => {
        void reply.header('cache-control', 'no-store');
      });
      guardRoutes(api, ctx);
      auditActs(api, ctx);
      for (const routes of MODULES) routes(api.withTypeProvider<ContractTypes>(), ctx);
    },
    { prefix: '/api' },
  );
  return app;
}
