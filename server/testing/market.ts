import { eq, sql, sum } from 'drizzle-orm';
import { movableClock } from '../adapters/clock';
import { hashPassword } from '../adapters/identity/passwords';
import { buildApp } from '../http/app';
import { createAccount } from '../modules/accounts/accounts';
import { openSession } from '../modules/accounts/sessions';
import { approveShop } from '../modules/artisans/shops';
import { ledgerEntries } from '../modules/ledger/tables';
import { outbox } from '../modules/mail/tables';
import { expireUnpaidOrders } from '../modules/payments/sweeps';
import { sendDueRefunds } from '../modules/refunds/sending';
import { openContext } from '../openContext';
import { readSettings } from '../settings';
import { ADDRESS, ok, person } from './person';
import { newStorage } from './storage';

export const PASSWORD = 'a test password';
const SHOP = {
  craft: 'Blue pottery',
  town: 'Jaipur',
  state: 'Rajasthan',
  gstin: '08ABCPE1234F1ZB',
  enrolment: '082600000001ES1',
  pan: 'ABCPE1234F',
};

/** The real app on a real database of its own. Its clock stands still, and background work runs when called. */
export async function openMarket(
  env = {},
  { listen = false, adapters = () => ({}), logTo = undefined } = {},
) {
  const storage = await newStorage();
  const clock = movableClock('2026-12-25T06:30:00Z');
  const settings = readSettings({ RATE_LIMIT: 'off', LOG_LEVEL: 'error', ...storage.env, ...env });
  const { ctx, close } = await openContext(settings, clock, undefined, logTo);
  Object.assign(ctx, await adapters(ctx));
  const app = await buildApp(ctx);
  await app.ready();
  const passwordHash = await hashPassword(PASSWORD);
  let people = 0;

  async function account(role, email = `${role}${++people}@example.test`) {
    const user = await createAccount(ctx, { name: 'Asha Menon', email, role, passwordHash });
    return person(app, user, await openSession(ctx, user.id));
  }

  async function withAddress(someone, address) {
    return Object.assign(someone, {
      addressId: ok(await someone.post('/addresses', { ...ADDRESS, ...address })).address.id,
    });
  }

  return {
    ctx,
    app,
    clock,
    account,
    withAddress,
    address: listen ? await app.listen({ host: '127.0.0.1', port: 0 }) : undefined,
    guest: person(app),
    bearerOf: (token) => person(app, {}, token),
    shopper: async (address = {}) => withAddress(await account('user'), address),
    async artisan(shop = {}, email = undefined) {
      const artisan = await account('artisan', email);
      await approveShop(ctx, artisan.id, { ...SHOP, ...shop });
      return artisan;
    },

    async letOrdersExpire() {
      clock.advance(settings.orderExpirySeconds * 1000);
      await expireUnpaidOrders(ctx);
    },
    sendRefunds: () => sendDueRefunds(ctx),
    mailTo: ({ email }) => ctx.db.select().from(outbox).where(eq(outbox.to, email)).orderBy(outbox.sequence),

    /** Lets the pause before each job's next try run out. */
    hurryJobs: () => ctx.db.execute(sql`update pgboss.job set start_after = now()`),

    /** The tables that hold this text anywhere, the job queue's included. */
    async tablesWith(text) {
      const { rows } = await ctx.db.execute(
        sql`select schemaname, tablename from pg_tables where schemaname in ('public', 'pgboss') order by 2`,
      );
      const found = [];
      for (const { schemaname, tablename } of rows) {
        const table = sql`${sql.identifier(schemaname)}.${sql.identifier(tablename)}`;
        const holding = sql`select 1 from ${table} entry where strpos(lower(entry::text), lower(${text})) > 0`;
        if ((await ctx.db.execute(holding)).rows.length > 0) found.push(tablename);
      }
      return found;
    },

    /** The accounts that an order has left a balance on. A debit is positive. */
    async booksOf({ id }) {
      const rows = await ctx.db
        .select({ account: ledgerEntries.account, balance: sum(ledgerEntries.amount).mapWith(Number) })
        .from(ledgerEntries)
        .where(eq(ledgerEntries.orderId, id))
        .groupBy(ledgerEntries.account);
      return Object.fromEntries(
        rows.filter(({ balance }) => balance !== 0).map(({ account, balance }) => [account, balance]),
      );
    },

    async close() {
      await app.close();
      await close();
      await storage.drop();
    },
  };
}

/**
 * One market for a test file. Tests stay apart by making their own people and pieces.
 * `env` may be a function, for settings that an earlier `beforeAll` decides.
 */
export function marketForFile(env = {}, options = {}) {
  const market = {};
  beforeAll(async () =>
    Object.assign(market, await openMarket(typeof env === 'function' ? env() : env, options)),
  );
  afterAll(() => market.close());
  return market;
}
