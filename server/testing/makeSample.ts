import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import journal from '../migrations/meta/_journal.json';
import { FORMAT } from '../modules/backup/format';
import { backUp, SAMPLES, trade, WITH_MAIL } from './backups';
import { openMarket, PASSWORD } from './market';
import { ok } from './person';

/** A small backup by this version, and beside it what every later version must find in it. */
async function makeSample(name) {
  const market = await openMarket(WITH_MAIL);
  const { shopper, artisan, picture, vase, delivered, cancelled } = await trade(market);
  const orderFacts = async (order) => {
    const { id, number, status, total } = await shopper.read(order);
    return { id, number, status, total, books: await market.booksOf(order) };
  };
  const facts = {
    shopper: { email: shopper.email, password: PASSWORD, addressId: shopper.addressId },
    artisan: { email: artisan.email, password: PASSWORD },
    piece: {
      id: vase.id,
      title: vase.title,
      description: vase.description,
      stock: await shopper.stockOf(vase),
    },
    picture: {
      file: picture,
      sha256: createHash('sha256')
        .update(ok(await shopper.get(`/images/${picture}`)))
        .digest('hex'),
    },
    delivered: await orderFacts(delivered),
    cancelled: await orderFacts(cancelled),
  };
  await backUp(market, `${name}.tar.gz`);
  writeFileSync(`${name}.json`, `${JSON.stringify(facts, null, 2)}\n`);
  await market.close();
}

const name = path.join(SAMPLES, `format-${FORMAT}-migration-${journal.entries.at(-1).idx}`);
if (existsSync(`${name}.tar.gz`)) {
  console.log(`${name}.tar.gz is there already.`);
} else {
  process.env.TEST_SCRATCH = mkdtempSync(path.join(tmpdir(), 'karigar-'));
  process.on('exit', () => rmSync(process.env.TEST_SCRATCH, { recursive: true }));
  makeSample(name).then(() => console.log(`Made ${name}.tar.gz.`));
}
