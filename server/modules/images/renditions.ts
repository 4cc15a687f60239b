import sharp, { type Sharp } from 'sharp';
import { PICTURE_WIDTHS, type PictureWidth } from '../../../contract/pictures';

const LARGEST = Math.max(...PICTURE_WIDTHS);
// A page waits for the smaller ones, so they are worth a slower encoding that makes them a quarter lighter.
const FOR_PAGES = { quality: 75, effort: 2 };
const FOR_ZOOM = { quality: 80, effort: 0 };

export interface Renditions {
  width: number;
  height: number;
  sizes: { width: PictureWidth; bytes: Buffer }[];
}

/** Decodes a photo once and encodes it at every width. Raw pixels carry no metadata, so GPS is gone. */
export async function renditions(source: Sharp): Promise<Renditions> {
  const { data, info } = await source
    .resize(LARGEST, LARGEST * 2, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  const sizes = await Promise.all(
    PICTURE_WIDTHS.map(async (width) => ({
      width,
      bytes: await sharp(data, { raw })
        .resize({ width, withoutEnlargement: true })
        .webp(width < LARGEST ? FOR_PAGES : FOR_ZOOM)
        .toBuffer(),
    })),
  );
  return { width: info.width, height: info.height, sizes };
}
