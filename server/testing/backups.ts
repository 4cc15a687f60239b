import { createReadStream, createWriteStream } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sql } from 'drizzle-orm';
import { entriesOf, packArchive } from '../adapters/archive';
import { rowsOf } from '../adapters/database/database';
import { backupOf } from '../modules/backup/writing';
import { foundMarket } from '../modules/market/market';
import { ok } from './person';
import { emptyFolder } from './storage';

export const SAMPLES = path.join(__dirname, 'samples');

/** Letters are queued only where there is a mail server. Nothing in a test sends them unasked. */
export const WITH_MAIL = { SMTP_URL: 'smtp://127.0.0.1:4199', MAIL_FROM: 'care@example.test' };

/** A delivered order, and a paid one that was cancelled, whose refund and letters still wait in the queue. */
export async function trade(market) {
  await foundMarket(market.ctx);
  const admin = await market.account('admin', 'admin@example.test');
  const artisan = await market.artisan({ name: 'नील Pottery' }, 'potter@example.test');
  const shopper = await market.withAddress(await market.account('user', 'asha@example.test'));
  const picture = await artisan.photo();
  const vase = await artisan.list({
    description: 'नीली मिट्टी 🏺, "glazed" \\ by hand\n{twice}\tover',
    images: [picture],
  });
  const delivered = await shopper.receive(artisan, vase);
  const cancelled = await shopper.buy(vase);
  ok(await shopper.cancel(cancelled));
  ok(await admin.put('/admin/settings', { commissionPercent: 9 }));
  return { admin, artisan, shopper, picture, vase, delivered, cancelled };
}

export const newFile = () => path.join(emptyFolder(), 'backup.tar.gz');

export async function backUp({ ctx }, file = newFile()) {
  await pipeline(backupOf(ctx), createWriteStream(file));
  return file;
}

/** A sound archive, in which `change` has had its way with each entry's text. Null leaves one out. */
export async function edited(file, change) {
  const copy = newFile();
  const archive = packArchive(async (add) => {
    for await (const { name, read } of entriesOf(createReadStream(file))) {
      const bytes = await read();
      const content = name.endsWith('.json') ? change(name, bytes.toString()) : bytes;
      if (content !== null) await add(name, content);
    }
  });
  await pipeline(archive, createWriteStream(copy));
  return copy;
}

/** Every row, sequence, constraint and trigger, read by other means than a backup's. */
export async function everythingIn({ db }) {
  const all = async (query) => (await rowsOf(db, query)).map(({ row }) => row).sort();
  const found = {
    sequences: await all(sql`select sequencename || ' ' || coalesce(last_value, 0) as row from pg_sequences
      where schemaname = 'public'`),
    constraints: await all(sql`select conname || ' ' || convalidated as row from pg_constraint
      where connamespace = 'public'::regnamespace and contype <> 'n'`),
    triggers: await all(
      sql`select tgname || ' ' || tgenabled::text as row from pg_trigger where not tgisinternal`,
    ),
    jobs: await all(sql`select concat_ws(' ', name, data, state, retry_count, retry_limit, retry_delay, retry_backoff,
      expire_in, output, extract(epoch from start_after)) as row from pgboss.job where state <> 'completed'`),
  };
  await db.transaction(async (db) => {
    await db.execute(sql`set local timezone = 'UTC'`);
    const tables = await rowsOf(db, sql`select tablename from pg_tables where schemaname = 'public'`);
    for (const { tablename } of tables.filter(({ tablename }) => tablename !== 'milestones')) {
      const rows = await rowsOf(db, sql`select whole::text as row from ${sql.identifier(tablename)} whole`);
      found[tablename] = rows.map(({ row }) => row).sort();
    }
  });
  return found;
}
