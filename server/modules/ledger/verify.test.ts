import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { sql } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { ROOT } from '../../paths';
import { readSettings } from '../../settings';
import { BANK } from '../../testing/applicant';
import { commissioning } from '../../testing/commissions';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { newStorage } from '../../testing/storage';
import { openContext } from '../../openContext';
import { runVerifyCommand } from '../../verifyCommand';
import { foundMarket } from '../market/market';
import { verifyBooks } from './verify';

const market = marketForFile();

beforeAll(async () => {
  const [asha, meera] = [await market.shopper(), await market.artisan({ bank: BANK })];
  const [cancelled, kept] = [await asha.order([await meera.list()]), await asha.order([await meera.list()])];
  for (const order of [cancelled, kept]) await asha.pay(order);
  ok(await asha.cancel(cancelled));
  for (const status of ['shipped', 'delivered']) ok(await meera.move(kept, status));
  await commissioning(market, asha, await market.artisan()).at('shipped');
  market.clock.advance(7 * DAY);
  ok(await (await market.account('admin')).post('/admin/batches', {}));
});

const DAMAGE = [
  [
    `alter table ledger_entries disable trigger user; update ledger_entries set amount = amount + 1 where account = 'commission'`,
    /does not balance: it is off by 1/,
  ],
  [`update orders set total = total + 1`, /Order KG-\d+ totals \d+ paise, but its parcels add up to/],
  [`update parcels set taxable = taxable + 1`, /price, discount and tax do not add up/],
  [`update payments set amount = 1`, /Payment pay_\w+ of 1 paise has refunds of/],
  [`update refunds set amount = amount + 1`, /refunded for more than it cost/],
  [`update refund_lines set quantity = 2`, /refunded or restocked than was ordered/],
  [
    `alter table stocks drop constraint stock_never_negative; update stocks set available = -1`,
    /is negative: -1/,
  ],
  [`delete from documents where kind = 'invoice' and serial = 1`, /The invoice series of .* has a gap/],
  [`delete from documents where kind = 'invoice'`, /whose invoice is missing/],
  [`delete from documents where kind = 'credit_note'`, /whose credit note is missing/],
  [
    `update refunds set status = 'processed'`,
    /holds 50000 paise for the buyer, whose open refunds come to 0/,
  ],
  [`update payments set amount = amount + 1`, /50000 paise of payments, and the gateway captured 50001/],
  [
    `update parcels set balance_paid_at = null`,
    /stages come to 315000 paise so far, but its payments to 1071000/,
  ],
  [`update parcels set balance_paid_at = null`, /was shipped before its balance was paid/],
  [`update payouts set amount = 1`, /paise paid out, and the payouts come to 1$/],
  [`update payouts set status = 'paid'`, /paise on its way, and the pending payouts come to 0/],
  [`update artisan_years set withheld = 1`, /0 paise of TDS, and the yearly totals 1/],
  [`update artisan_years set market_coupons = 1`, /4496 paise of commission .* the yearly totals 4495/],
];

test('sound books pass every check, and each check has its damage here', async () => {
  expect(await verifyBooks(market.ctx)).toEqual({ checks: DAMAGE.length, problems: [] });
});

test.each(DAMAGE)('verify names what is wrong after: %s', async (damage, problem) => {
  const rolledBack = market.ctx.db.transaction(async (db) => {
    for (const statement of damage.split(';')) await db.execute(sql.raw(statement));
    throw await verifyBooks({ ...market.ctx, db });
  });
  await expect(rolledBack).rejects.toMatchObject({
    problems: expect.arrayContaining([expect.stringMatching(problem)]),
  });
});

test('the command refuses a database with no market, and exits with 1 on broken books', async () => {
  const storage = await newStorage();
  const env = { DEMO: 'false', LOG_LEVEL: 'error', ...storage.env };
  const settings = readSettings(env);
  try {
    await expect(runVerifyCommand(settings)).rejects.toThrow(/holds no market/);
    const { ctx, close } = await openContext(settings);
    await foundMarket(ctx);
    await ctx.db.execute(
      sql`insert into document_series (issuer, kind, year, last) values ('market', 'invoice', 2026, 1)`,
    );
    await close();

    const ended = spawnSync(
      process.execPath,
      ['--require', require.resolve('ts-node/register'), path.join(ROOT, 'server/main.ts'), 'verify'],
      {
        cwd: env.DATA_DIR,
        encoding: 'utf8',
        env: { ...process.env, DATABASE_URL: '', TS_NODE_PROJECT: path.join(ROOT, 'tsconfig.json'), ...env },
      },
    );
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/not in order:\s.* has a gap/) });
  } finally {
    await storage.drop();
  }
}, 180_000);
