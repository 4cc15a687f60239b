// @ts-expect-error It comes without types.
import subsetFont from 'subset-font';

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));

/** Each matches a `unicode-range` in src/app/theme/fonts.css. */
const CUTS = { plain: `${ascii}\u00a0\u200b·×–—‘’“”…‹›`, rupee: '₹', brand: 'Karigar ' };
const HEADING_SIZES = { min: 18, max: 66, default: 18 };
const TEXT_WEIGHTS = { min: 400, max: 700 };

/**
 * A webpack loader that keeps only some letters of a font, in only the weights and sizes that the theme uses.
 * @this {import('webpack').LoaderContext<object>}
 * @param {Buffer} font
 * @returns {Promise<Buffer>}
 */
export default async function fontCut(font) {
  const query = new URLSearchParams(this.resourceQuery);
  const cut = /** @type {keyof typeof CUTS} */ (query.get('cut'));
  const variationAxes = query.has('weight')
    ? { wght: Number(query.get('weight')), opsz: HEADING_SIZES }
    : { wght: TEXT_WEIGHTS };
  return subsetFont(font, CUTS[cut], { targetFormat: 'woff2', variationAxes });
}

export const raw = true;
