import { createHash } from 'node:crypto';
import { inArray } from 'drizzle-orm';
import type { Files } from '../adapters/files/files';
import type { Context } from '../context';
import { fileOfKey, readPicture, storePicture } from '../modules/images/images';
import { images } from '../modules/images/tables';
import { photograph } from './art/photograph';
import { CREDENTIALS, MAKINGS } from './claimed';
import { COMMISSIONED } from './commissioned';
import type { DemoPicture, DemoPiece } from './types';
import { workshops } from './workshops';

type Pictured = Pick<DemoPiece, 'title' | 'pictures'>;

/** A demo database holds these names, so a piece must keep its title and the order of its pictures. */
export const filesOf = ({ title, pictures }: Pictured): string[] =>
  pictures.map(
    (_picture, at) => `${createHash('sha256').update(`${title} ${at}`).digest('hex').slice(0, 20)}.webp`,
  );

export const makingFilesOf = ({ title, pictures }: Pictured): string[] =>
  filesOf({ title: `making ${title}`, pictures });

export const privateFilesOf = (pictured: Pictured): string[] =>
  filesOf(pictured).map((file) => `private-${file}`);

export const scanOf = (credential: Pictured): string => privateFilesOf(credential).join();

/** In the order that a visitor meets them: the covers of each workshop's leading pieces first. */
const drawings = new Map<string, DemoPicture | undefined>(
  workshops
    .flatMap(({ pieces }) =>
      pieces.flatMap((piece, rank) =>
        filesOf(piece).map((file, at) => ({ file, rank, at, drawing: piece.pictures[at] })),
      ),
    )
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at) || a.rank - b.rank)
    .map(({ file, drawing }) => [file, drawing]),
);

for (const making of MAKINGS)
  makingFilesOf(making).forEach((file, at) => drawings.set(file, making.pictures[at]));
for (const pictured of [...CREDENTIALS, ...Object.values(COMMISSIONED)])
  privateFilesOf(pictured).forEach((file, at) => drawings.set(file, pictured.pictures[at]));

/** A file store that draws a missing demo picture, and puts it through the upload pipeline, when it is asked for. */
export function withDarkroom(files: Files): Files {
  const developing = new Map<string, Promise<unknown>>();

  function develop(file: string, drawing: DemoPicture): Promise<unknown> {
    const work =
      developing.get(file) ??
      photograph(drawing.draw())
        .then((photo) => storePicture({ files }, photo, file))
        .finally(() => developing.delete(file));
    developing.set(file, work);
    return work;
  }

  return {
    ...files,
    async get(key) {
      const stored = await files.get(key);
      const drawing = drawings.get(fileOfKey(key));
      if (stored || !drawing) return stored;
      await develop(fileOfKey(key), drawing);
      return files.get(key);
    },
  };
}

/** Enough for the top of the home page and two pages of the shop. All of them would treble the first start. */
const BEFORE_OPENING = 48;

export async function drawFirstPictures(ctx: Context, progress: (step: string) => void): Promise<void> {
  const queue = [...drawings.keys()].slice(0, BEFORE_OPENING).entries();
  const drawInTurn = async () => {
    for (const [at, file] of queue) {
      if (at % 8 === 0) progress(`Making the demo shop: ${Math.round((100 * at) / BEFORE_OPENING)}%`);
      await readPicture(ctx, file, 1);
    }
  };
  await Promise.all([drawInTurn(), drawInTurn()]);
}

/** One at a time, so that the open shop stays quick, and only those that this market has on record. */
export async function drawRemainingPictures(ctx: Context, stop: AbortSignal): Promise<void> {
  const files = [...drawings.keys()];
  const rows = await ctx.db.select({ file: images.file }).from(images).where(inArray(images.file, files));
  const recorded = new Set(rows.map(({ file }) => file));
  for (const file of files) if (recorded.has(file) && !stop.aborted) await readPicture(ctx, file, 1);
}
