/** Of every drawing, and so of its photograph in pixels. */
export const SIDE = 1000;

/** Turns a drawing into a JPEG, as an artisan's camera would hand it over. */
export async function photograph(svg: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).jpeg({ quality: 95, optimiseCoding: false }).toBuffer();
}
