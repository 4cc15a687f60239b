import jsQR from 'jsqr';
import sharp from 'sharp';

/** What the QR code in a picture holds, or null. */
export async function readCode(file) {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(Uint8ClampedArray.from(data), info.width, info.height)?.data ?? null;
}
