import { and, desc } from 'drizzle-orm';
import type { Suggestion } from '../../../contract/wire/search';
import type { Context } from '../../context';
import { artisans } from '../artisans/tables';
import { itsShop, onSale } from '../catalog/cards';
import { products } from '../catalog/tables';
import { withMirror } from '../mirror/current';
import { pageFrom } from '../mirror/lists';
import { matchFor } from './match';
import { readQuery } from './terms';

const MOST_SUGGESTIONS = 6;

/** The best pieces for a query whose last word is still being typed. */
export async function suggestPieces(market: Context, q: string): Promise<Suggestion[]> {
  const ctx = await withMirror(market);
  const words = await readQuery(ctx, q, true);
  if (ctx.mirror) {
    const { items } = pageFrom(ctx.mirror, { page: 1, limit: MOST_SUGGESTIONS }, words);
    return items.map(({ id, title, price, images, artisan }) => ({
      id,
      title,
      price,
      maker: artisan.name,
      image: images[0] ?? null,
    }));
  }
  const { where, order } = matchFor(words);
  const { id, title, price, images } = products;
  const pieces = await ctx.db
    .select({ id, title, price, images, maker: artisans.name })
    .from(products)
    .innerJoin(artisans, itsShop)
    .where(and(onSale, where))
    .orderBy(...order, desc(products.createdAt), desc(products.sequence))
    .limit(MOST_SUGGESTIONS);
  return pieces.map(({ images, ...piece }) => ({ ...piece, image: images[0] ?? null }));
}
