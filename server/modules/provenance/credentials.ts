import { and, eq, sql, type SQL } from 'drizzle-orm';
import { LIMITS } from '../../../contract/limits';
import type { Paging } from '../../../contract/requests/fields';
import type { CredentialRequest } from '../../../contract/requests/provenance';
import { masked } from '../../../contract/taxNumbers';
import type { Credential } from '../../../contract/wire/provenance';
import type { Page } from '../../../contract/wire/shapes';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import { inTransaction, type Context } from '../../context';
import { invalid, notFound, Refusal } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { lockShop, makerOf } from '../artisans/shops';
import { artisans } from '../artisans/tables';
import { categoryCalled } from '../catalog/categories';
import { claims } from '../claims/tables';
import { checkPicturesOwned, erasePictures, isPrivate } from '../images/images';
import { privateLinks } from '../images/privateLinks';
import { images } from '../images/tables';
import { shownView } from './shownCredentials';
import { credentials, type CredentialRow } from './tables';

/** Those that have waited longest come first. */
export async function findCredentials(
  ctx: Context,
  reader: UserRow,
  which: SQL | undefined,
  paging: Paging = { page: 1, limit: LIMITS.credentials },
): Promise<Page<Credential>> {
  const rows = await ctx.db
    .select({ row: credentials, shop: artisans })
    .from(credentials)
    .innerJoin(artisans, eq(artisans.id, credentials.artisanId))
    .where(which)
    .orderBy(credentials.statedAt, credentials.sequence)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const linkTo = await privateLinks(ctx);
  const items = rows.map(({ row, shop }) => ({
    ...{ ...row, ...shownView(row, ctx.clock.now()), shop: makerOf(shop) },
    statedAt: row.statedAt.toISOString(),
    ...(reader.role === 'support'
      ? { number: masked(row.number), scan: null, scanLink: null }
      : { scanLink: linkTo(row.scan) }),
  }));
  return pageOf(items, await ctx.db.$count(credentials, which), paging);
}

export const ownCredentials = (ctx: Context, artisan: UserRow): Promise<Page<Credential>> =>
  findCredentials(ctx, artisan, eq(credentials.artisanId, artisan.id));

export const getCredential = async (ctx: Context, reader: UserRow, id: string): Promise<Credential> =>
  only((await findCredentials(ctx, reader, eq(credentials.id, id))).items);

export async function lockCredential(
  { db }: Context,
  id: string,
  artisanId?: string,
): Promise<CredentialRow> {
  const [row] = await db
    .select()
    .from(credentials)
    .where(and(eq(credentials.id, id), artisanId ? eq(credentials.artisanId, artisanId) : undefined))
    .for('update');
  if (!row) throw notFound('certificate');
  return row;
}

async function checked(ctx: Context, artisanId: string, sent: CredentialRequest): Promise<CredentialRequest> {
  const { kind, craft, holder, number, scan, validUntil } = sent;
  if (!isPrivate(scan))
    throw invalid('scan', {
      en: 'Upload the scan as a private picture, so that only admins see it',
      hi: 'स्कैन को निजी फ़ोटो की तरह अपलोड करें, ताकि उसे सिर्फ़ एडमिन देखें',
    });
  await checkPicturesOwned(ctx, [artisanId], [scan], 'scan');
  for (const [field, shown] of Object.entries({ craft, holder })) {
    if (shown.toLowerCase().includes(number.toLowerCase()))
      throw invalid(field, {
        en: 'Everyone sees this, so leave the number out of it',
        hi: 'यह सबको दिखता है, इसलिए इसमें नंबर न लिखें',
      });
  }
  const category = sent.category && (await categoryCalled(ctx, sent.category)).slug;
  return { kind, craft, holder, number, scan, category, validUntil };
}

/** A scan of an identity card is not kept past its use. */
const dropScan = (ctx: Context, { artisanId, scan }: CredentialRow): Promise<void> =>
  erasePictures(
    ctx,
    artisanId,
    sql`select ${images.file} from ${images} where ${images.ownerId} = ${artisanId} and ${images.file} <> ${scan}
      union select ${credentials.scan} from ${credentials} union select unnest(${claims.photos}) from ${claims}`,
  );

/** Returns its id. */
export const addCredential = (ctx: Context, artisanId: string, sent: CredentialRequest): Promise<string> =>
  inTransaction(ctx, async (ctx) => {
    await lockShop(ctx, artisanId);
    if ((await ctx.db.$count(credentials, eq(credentials.artisanId, artisanId))) >= LIMITS.credentials) {
      throw new Refusal(409, 'limit_reached', {
        en: `A shop can have ${LIMITS.credentials} certificates. Remove one first.`,
        hi: `एक दुकान के ${LIMITS.credentials} प्रमाण हो सकते हैं। पहले कोई एक हटाएँ।`,
      });
    }
    const stated = { ...(await checked(ctx, artisanId, sent)), artisanId, statedAt: ctx.clock.now() };
    return only(await ctx.db.insert(credentials).values(stated).returning()).id;
  });

/** Any change makes it the artisan's own word again. */
export const changeCredential = (
  ctx: Context,
  artisanId: string,
  id: string,
  sent: CredentialRequest,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const was = await lockCredential(ctx, id, artisanId);
    const stated = await checked(ctx, artisanId, sent);
    if (Object.entries(stated).every(([name, value]) => was[name as keyof CredentialRequest] === value))
      return;
    await ctx.db
      .update(credentials)
      .set({
        ...{ ...stated, statedAt: ctx.clock.now(), version: was.version + 1 },
        ...{ status: 'unchecked', reason: '', decidedAt: null },
      })
      .where(eq(credentials.id, id));
    await dropScan(ctx, was);
  });

export const removeCredential = (ctx: Context, artisanId: string, id: string): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const was = await lockCredential(ctx, id, artisanId);
    await ctx.db.delete(credentials).where(eq(credentials.id, id));
    await dropScan(ctx, was);
  });
