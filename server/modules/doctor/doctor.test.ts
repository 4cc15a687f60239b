import { DAY } from '../../../contract/calendar';
import { runAdminCommand } from '../../adminCommand';
import { runBackupCommand } from '../../backupCommand';
import { runDoctorCommand } from '../../doctorCommand';
import { readSettings } from '../../settings';
import { mailServerForFile } from '../../testing/mailServer';
import { openMarket } from '../../testing/market';
import { ok } from '../../testing/person';
import { razorpayMarketForFile } from '../../testing/razorpayMarket';
import { emptyFolder, newStorage } from '../../testing/storage';
import { noteMilestone } from '../market/milestones';
import { checklistOf } from './checklist';

const OPERATOR = {
  ...{ OPERATOR_NAME: 'Haat Ltd', OPERATOR_ADDRESS: '1 Bazaar Road', OPERATOR_PHONE: '9000000001' },
  ...{ OPERATOR_EMAIL: 'care@example.test', GRIEVANCE_OFFICER: 'Devika Rao' },
};
const mailServer = mailServerForFile();
const { market, gateway, post } = razorpayMarketForFile();
const findingOf = async (ctx, check) =>
  (await checklistOf(ctx, 'en')).findings.find((finding) => finding.check === check);
const live = () => ({
  ...{ DEMO: 'false', PUBLIC_URL: 'https://market.example.test', TRUSTED_PROXIES: '1', RATE_LIMIT: 'on' },
  ...{ SMTP_URL: mailServer.url(), MAIL_FROM: 'care@example.test', LOG_LEVEL: 'error', ...OPERATOR },
});

test('the command fails until a market has an admin and a backup', async () => {
  const { env, drop } = await newStorage();
  const settings = readSettings({ ...live(), ...env });
  await expect(runDoctorCommand(settings)).rejects.toThrow(/BLOCKS +Admin.*BLOCKS +Backup.*2 things stand/s);
  await runAdminCommand(
    settings,
    'create --email d@example.test --name D'.split(' '),
    async () => 'a good password',
  );
  await runBackupCommand(settings, emptyFolder());
  expect(await runDoctorCommand(settings).finally(drop)).toMatch(/cash on delivery only.*Nothing stands/s);
});

test.each([
  ['demo', () => ({ DEMO: 'true' }), /This is the demo/],
  ['address', () => ({ PUBLIC_URL: 'http://market.example.test' }), /proxy with TLS/],
  ['address', () => ({ TRUSTED_PROXIES: '0' }), /Set TRUSTED_PROXIES/],
  ['address', () => ({ RATE_LIMIT: 'off' }), /Remove RATE_LIMIT/],
  ['legal', () => ({ OPERATOR_PHONE: '', GRIEVANCE_OFFICER: '' }), /operator’s phone, the grievance officer/],
  ['mail', () => ({ SMTP_URL: '' }), /Set SMTP_URL/],
  ['mail', () => ({ SMTP_URL: mailServer.url().replace('word', 'port') }), /Wrong password/],
  ['gateway', () => gateway.env, /test keys/],
  [
    'gateway',
    () => ({ ...gateway.env, RAZORPAY_KEY_ID: 'rzp_live_mistyped' }),
    /does not accept RAZORPAY_KEY_ID/,
  ],
])('the %s check blocks, and names the cause (%#)', async (check, flaw, cause) => {
  const flawed = await openMarket({ ...live(), ...flaw() });
  const finding = await findingOf(flawed.ctx, check).finally(() => flawed.close());
  expect(finding).toMatchObject({ verdict: 'blocks', text: expect.stringMatching(cause) });
});

test('only a signed webhook counts, and only for the keys that it came under', async () => {
  const { ctx } = market;
  const delivery = { id: 'evt_1', body: JSON.stringify({ event: 'invoice.paid', payload: {} }) };
  await post(delivery, 'another secret');
  expect((await findingOf(ctx, 'webhook')).verdict).toBe('advice');
  ok(await post(delivery));
  expect((await findingOf(ctx, 'webhook')).verdict).toBe('ready');

  const razorpay = { ...ctx.settings.razorpay, keyId: 'rzp_live_new', mode: 'live' };
  const goneLive = { ...ctx, settings: { ...ctx.settings, razorpay } };
  expect((await findingOf(goneLive, 'gateway')).verdict).toBe('ready');
  expect((await findingOf(goneLive, 'webhook')).verdict).toBe('advice');
});

test('staff read in their language that the last backup has grown old', async () => {
  await noteMilestone(market.ctx.db, 'backup', market.clock.now());
  expect((await findingOf(market.ctx, 'backup')).verdict).toBe('ready');
  market.clock.advance(3 * DAY);
  const support = await market.account('support');
  const { findings } = ok(
    await support.call('GET', '/admin/checklist', undefined, { 'accept-language': 'hi' }),
  );
  expect(findings.at(-1)).toMatchObject({
    verdict: 'advice',
    text: expect.stringContaining('25 दिसंबर 2026'),
  });
});
