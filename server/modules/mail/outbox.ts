import { and, desc, eq, inArray, or } from 'drizzle-orm';
import type { Language } from '../../../contract/languages';
import type { MailQuery } from '../../../contract/requests/admin';
import type { Mail } from '../../../contract/wire/account';
import type { Page } from '../../../contract/wire/shapes';
import { insertBuiltOnce } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import { mentions } from '../../adapters/database/matching';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { joined, type MaybeWords, type Words } from '../../words';
import { getAccount, accountAt } from '../accounts/accounts';
import { issueLink } from '../accounts/links';
import type { UserRow } from '../accounts/tables';
import { maskNumbers } from '../audit/masking';
import { outbox, type Button, type MailRow } from './tables';
import { marketSettings } from '../market/marketSettings';

export interface Letter {
  subject: Words;
  paragraphs: MaybeWords[];
  button?: Button<Words>;
  about?: string;
  isPrivate?: boolean;
}

interface Addressee {
  id?: string;
  name: string;
  email: string;
  language: Language;
}

/** In the demo, nobody can open the mailboxes, so links are issued at once and can be followed from the outbox. */
async function buttonFor(
  ctx: Context,
  { id, language }: Addressee,
  { button }: Letter,
): Promise<Button | undefined> {
  if (!button) return undefined;
  const label = button.label[language];
  if (!ctx.settings.demo || !id || 'path' in button) return { ...button, label };
  return { label, path: await issueLink(ctx, id, button.issue) };
}

const addLetter = insertBuiltOnce(outbox, (insert) => insert.returning({ id: outbox.id }));

/** Writes the letter, and queues it, in the caller's transaction: it goes exactly if its cause happened. */
export async function writeTo(ctx: Context, addressee: Addressee, letter: Letter): Promise<void> {
  const { name, language } = addressee;
  const greeting = { en: `Dear ${name},`, hi: `नमस्ते ${name},` };
  const { id: mailId } = only(
    await addLetter(ctx.db, {
      to: addressee.email,
      userId: addressee.id,
      about: letter.about,
      isPrivate: letter.isPrivate,
      language,
      subject: letter.subject[language].replace(/\s+/g, ' '),
      text: joined([greeting, ...letter.paragraphs], '\n\n')[language],
      button: await buttonFor(ctx, addressee, letter),
      status: ctx.mailer ? 'queued' : 'kept',
      createdAt: ctx.clock.now(),
    }),
  );
  if (ctx.mailer) await ctx.jobs.send(ctx.db, 'mail', { mailId });
}

export async function sendMail(ctx: Context, userId: string, letter: Letter): Promise<void> {
  const user = await getAccount(ctx, userId);
  if (!user.erasedAt) await writeTo(ctx, user, letter);
}

const mailView = ({ button, createdAt, ...mail }: MailRow): Mail => ({
  ...mail,
  link: button && 'path' in button ? button : null,
  createdAt: createdAt.toISOString(),
});

const WITHHELD: Words = {
  en: 'This letter quotes a private conversation, so its text is not shown.',
  hi: 'इस ई-मेल में निजी बातचीत के अंश हैं, इसलिए इसे यहाँ नहीं दिखाया जाता।',
};

function asReadBy({ role, language }: UserRow, mail: MailRow): MailRow {
  const text = mail.isPrivate ? WITHHELD[language] : mail.text;
  return role === 'admin'
    ? { ...mail, text }
    : { ...mail, subject: maskNumbers(mail.subject), text: maskNumbers(text) };
}

export async function listMail({ db }: Context, reader: UserRow, query: MailQuery): Promise<Page<Mail>> {
  const which = and(
    mentions(query.q, outbox.to, outbox.subject),
    query.user ? eq(outbox.userId, query.user) : undefined,
    query.failed ? eq(outbox.status, 'failed') : undefined,
  );
  const rows = await db
    .select()
    .from(outbox)
    .where(which)
    .orderBy(desc(outbox.createdAt), desc(outbox.sequence))
    .limit(query.limit)
    .offset(offsetOf(query));
  const items = rows.map((row) => mailView(asReadBy(reader, row)));
  return pageOf(items, await db.$count(outbox, which), query);
}

/** Without their links: a person who could read those here could prove a mailbox that is not theirs. */
export async function mailOf({ db }: Context, userId: string): Promise<Mail[]> {
  const rows = await db.select().from(outbox).where(eq(outbox.userId, userId)).orderBy(outbox.sequence);
  return rows.map((row) => mailView({ ...row, button: null }));
}

export async function eraseMail({ db }: Context, userId: string, about: string[]): Promise<void> {
  await db.delete(outbox).where(or(eq(outbox.userId, userId), inArray(outbox.about, about)));
}

const COLLEAGUE: Words = { en: 'colleague', hi: 'साथी' };

/** An address of the market's reads the language of the account that has it, or else English. */
export async function writeToDesk(
  ctx: Context,
  { name, email }: Pick<Addressee, 'name' | 'email'>,
  letter: Letter,
): Promise<void> {
  const language = (await accountAt(ctx, email))?.language ?? 'en';
  await writeTo(ctx, { name: name || COLLEAGUE[language], email, language }, letter);
}

/** To the market's own address, if it has given one. */
export async function tellOperator(ctx: Context, letter: Letter): Promise<void> {
  const { operator } = await marketSettings(ctx);
  if (operator?.email) await writeToDesk(ctx, operator, letter);
}
