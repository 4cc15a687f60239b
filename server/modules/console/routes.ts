import type { Readable } from 'node:stream';
import { Type } from '@sinclair/typebox';
import type { FastifyRequest } from 'fastify';
import { consoleRequest, keptBackup } from '../../../contract/requests/admin';
import { Checklist } from '../../../contract/wire/doctor';
import { Verdict } from '../../../contract/wire/money';
import { Done, Text } from '../../../contract/wire/shapes';
import { hashOfToken } from '../../adapters/identity/tokens';
import { done, type Routes } from '../../http/api';
import { RATES } from '../../http/protection';
import { forbidden } from '../../refusals';
import { backupOf } from '../backup/writing';
import { checklistOf } from '../doctor/checklist';
import { verifyBooks } from '../ledger/verify';
import { noteMilestone } from '../market/milestones';
import { carryOut } from './admins';
import { readKey, SECRET_HEADER } from './key';

const config = { access: 'public', rateLimit: { max: RATES.passwords } } as const;

export const consoleRoutes: Routes = (api, ctx) => {
  // Behind a proxy every request comes from loopback, so the address proves nothing.
  async function preParsing({ headers }: Pick<FastifyRequest, 'headers'>): Promise<void> {
    const key = await readKey(ctx.settings.dataDir);
    if (!key || hashOfToken(String(headers[SECRET_HEADER])) !== hashOfToken(key.secret)) {
      throw forbidden({
        en: 'Only the karigar command, on the server’s own data folder, may do this',
        hi: 'यह काम सिर्फ़ karigar कमांड, सर्वर के अपने डेटा फ़ोल्डर पर कर सकती है',
      });
    }
  }

  api.post(
    '/console/admins',
    { config, preParsing, schema: { body: consoleRequest, response: { 200: Done } } },
    ({ body }) => done(carryOut(ctx, body)),
  );

  api.post('/console/verify', { config, preParsing, schema: { response: { 200: Verdict } } }, () =>
    verifyBooks(ctx),
  );

  api.post('/console/doctor', { config, preParsing, schema: { response: { 200: Checklist } } }, () =>
    checklistOf(ctx, 'en'),
  );

  api.post(
    '/console/backup',
    {
      config,
      preParsing,
      schema: { produces: ['application/gzip'], response: { 200: Type.Unsafe<Readable>(Text) } },
    },
    async ({ log }, reply) => {
      void reply.type('application/gzip');
      return backupOf(ctx).on('error', (err) => log.error({ err }, 'a backup failed'));
    },
  );

  // Only the command knows whether the file reached its disk.
  api.post(
    '/console/backup/kept',
    { config, preParsing, schema: { body: keptBackup, response: { 200: Done } } },
    ({ body }) => done(noteMilestone(ctx.db, 'backup', new Date(body.madeAt))),
  );
};
