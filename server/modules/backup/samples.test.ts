import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runRestoreCommand } from '../../restoreCommand';
import { readSettings } from '../../settings';
import { SAMPLES } from '../../testing/backups';
import { mailServerForFile } from '../../testing/mailServer';
import { openMarket } from '../../testing/market';
import { ok } from '../../testing/person';
import { newStorage } from '../../testing/storage';
import { verifyBooks } from '../ledger/verify';
import { sendDueMail } from '../mail/delivery';
import { FORMAT } from './format';

const samples = readdirSync(SAMPLES).flatMap((file) => /^(.*)\.tar\.gz$/.exec(file)?.[1] ?? []);
const mailServer = mailServerForFile();

test('there is a sample of this format (npm run samples)', () => {
  expect(samples).toContainEqual(expect.stringContaining(`format-${FORMAT}-`));
});

// Operators hold files like these. If one fails, mend the code and leave the sample as it is.
test.each(samples)('the backup %s opens, and its market trades on', async (sample) => {
  const facts = JSON.parse(readFileSync(path.join(SAMPLES, `${sample}.json`), 'utf8'));
  const { env, drop } = await newStorage();
  await runRestoreCommand(readSettings(env), path.join(SAMPLES, `${sample}.tar.gz`));
  const market = await openMarket({ ...env, SMTP_URL: mailServer.url(), MAIL_FROM: 'care@example.test' });
  try {
    const { email, password, addressId } = facts.shopper;
    const { token } = ok(await market.guest.post('/auth/signin', { email, password }));
    const shopper = Object.assign(market.bearerOf(token), { addressId });

    expect(ok(await shopper.get(`/products/${facts.piece.id}`)).product).toMatchObject(facts.piece);
    const picture = ok(await shopper.get(`/images/${facts.picture.file}`));
    expect(createHash('sha256').update(picture).digest('hex')).toBe(facts.picture.sha256);
    for (const { books, ...order } of [facts.delivered, facts.cancelled]) {
      expect(await shopper.read(order)).toMatchObject(order);
      expect(await market.booksOf(order)).toEqual(books);
    }

    const lettersBefore = mailServer.mailboxOf({ email }).length;
    await sendDueMail(market.ctx);
    expect(mailServer.mailboxOf({ email }).length).toBeGreaterThan(lettersBefore);
    await market.sendRefunds();
    expect((await shopper.read(facts.cancelled)).refunds).toMatchObject([{ status: 'processed' }]);

    expect((await shopper.buy(facts.piece)).number > facts.cancelled.number).toBe(true);
    expect((await verifyBooks(market.ctx)).problems).toEqual([]);
  } finally {
    await market.close();
    await drop();
  }
});
