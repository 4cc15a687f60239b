import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { PICTURE_WIDTHS } from '../../../contract/pictures';
import type { Picture } from '../../../contract/wire/catalog';
import { newId } from '../../adapters/database/columns';
import type { Context } from '../../context';
import { invalid, notFound } from '../../refusals';
import { images } from './tables';

const PREVIEW_SIDE = 800;
const FILE_NAME = /^(private-)?[0-9a-f]{20}\.webp$/;

/** Its name says so, and so serving a public picture needs no query. */
export const isPrivate = (file: string): boolean => file.startsWith('private-');
export const newPrivateFile = (): string => `private-${newId()}.webp`;

const keyOf = (file: string, width: number): string => `${width}-${file}`;
export const keysOf = (file: string): string[] => PICTURE_WIDTHS.map((width) => keyOf(file, width));
export const fileOfKey = (key: string): string => key.replace(/^\d+-/, '');

/** Writes a photo's renditions to the file store. It can be used once `recordPicture` has given it an owner. */
export async function storePicture(
  { files }: Pick<Context, 'files'>,
  photo: Buffer,
  file = `${newId()}.webp`,
): Promise<Picture> {
  const { developPhoto } = await import('./photos');
  const { width, height, sizes } = await developPhoto(photo);
  const puts = await Promise.allSettled(sizes.map((size) => files.put(keyOf(file, size.width), size.bytes)));
  const failed = puts.find((put) => put.status === 'rejected');
  if (failed) {
    // On a full disk, the sizes that did fit would take the last of the room, and belong to nobody.
    const stored = sizes.filter((_, at) => puts[at]?.status === 'fulfilled');
    await Promise.allSettled(stored.map((size) => files.remove(keyOf(file, size.width))));
    throw failed.reason;
  }
  return { file, url: `/api/images/${file}`, width, height };
}

export async function recordPicture(
  { db, clock }: Context,
  ownerId: string,
  picture: Omit<Picture, 'url'>,
): Promise<void> {
  const { file, width, height } = picture;
  await db.insert(images).values({ file, ownerId, width, height, createdAt: clock.now() });
}

/** The smallest rendition that is at least as wide as wanted, or else the largest. */
export async function readPicture({ files }: Context, file: string, wanted: number): Promise<Buffer | null> {
  const largest = Math.max(...PICTURE_WIDTHS);
  const width = PICTURE_WIDTHS.find((width) => width >= wanted) ?? largest;
  if (!FILE_NAME.test(file)) return null;
  // A picture may be older than one of the widths.
  return (await files.get(keyOf(file, width))) ?? (width < largest ? files.get(keyOf(file, largest)) : null);
}

/** Not every app that previews a link reads WebP, and WhatsApp is said to leave out a picture over 300 kB. */
export async function readPreview(ctx: Context, file: string): Promise<Buffer> {
  const picture = !isPrivate(file) && (await readPicture(ctx, file, PREVIEW_SIDE));
  if (!picture) throw notFound('file');
  const { default: sharp } = await import('sharp');
  return sharp(picture)
    .resize(PREVIEW_SIDE, PREVIEW_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 75 })
    .toBuffer();
}

export async function checkPicturesOwned(
  { db }: Context,
  owners: string[],
  files: string[],
  field = 'images',
): Promise<void> {
  if (files.length === 0) return;
  const owned = await db.$count(images, and(inArray(images.ownerId, owners), inArray(images.file, files)));
  if (owned < new Set(files).size)
    throw invalid(field, {
      en: 'Use only pictures that you have uploaded',
      hi: 'सिर्फ़ अपनी अपलोड की हुई फ़ोटो लगाएँ',
    });
}

export const picturesOf = async ({ db }: Context, ownerId: string): Promise<string[]> =>
  (await db.select().from(images).where(eq(images.ownerId, ownerId))).map(({ file }) => file);

/** Erases an owner's pictures, but for those that the query `spared` lists. The files go once this is committed. */
export async function erasePictures({ db, jobs }: Context, ownerId: string, spared: SQL): Promise<void> {
  const erased = await db
    .delete(images)
    .where(and(eq(images.ownerId, ownerId), sql`(${images.file} in (${spared})) is not true`))
    .returning();
  for (const { file } of erased) await jobs.send(db, 'erasePicture', { file });
}

export async function removePictureFiles({ files }: Pick<Context, 'files'>, file: string): Promise<void> {
  for (const key of keysOf(file)) await files.remove(key);
}

export const removeErasedPictures = (ctx: Context): Promise<void> =>
  ctx.jobs.runDue('erasePicture', ({ file }) => removePictureFiles(ctx, file));
