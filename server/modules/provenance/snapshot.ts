import { eq } from 'drizzle-orm';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { columnsOf } from '../../adapters/database/columns';
import { together, type Context } from '../../context';
import type { Words } from '../../words';
import { getAccount } from '../accounts/accounts';
import { makerOf } from '../artisans/shops';
import { commissionsOfOrders } from '../commissions/records';
import { products } from '../catalog/tables';
import type { FullParcel } from '../orders/records';
import type { LineRow } from '../orders/tables';
import { makings, type pieceRecords } from './tables';

/** The lines whose units are pieces, each with a serial. */
export const linesOfPieces = (parcel: FullParcel): LineRow[] =>
  parcel.lines.filter(({ stage }) => stage !== 'deposit');

const COMMISSIONED: Words = { en: 'A commissioned piece', hi: 'फ़रमाइश पर बनी चीज़' };

const listingWithMaking = builtOnce((db, productId: Given<string>) =>
  db
    .select({
      product: columnsOf(products, ['category', 'origin', 'materials', 'leadDays']),
      making: makings,
    })
    .from(products)
    .leftJoin(makings, eq(makings.productId, products.id))
    .where(eq(products.id, productId)),
);

/** All of this becomes public. The buyer's note must stay out of it, and so must a quote's title, which may name them. */
export async function snapshotOf(
  ctx: Context,
  { orderId, artisanId, seller }: FullParcel,
  line: LineRow,
): Promise<typeof pieceRecords.$inferInsert> {
  const [[listing], owner] = await together(ctx, (ctx) => [
    listingWithMaking(ctx.db, line.productId ?? ''),
    getAccount(ctx, artisanId),
  ]);
  const { product, making } = listing ?? {};
  const [commission] = line.stage ? await commissionsOfOrders(ctx, [orderId]) : [];
  const { title, variant } = line.stage ? { title: COMMISSIONED[owner.language], variant: '' } : line;
  return {
    ...{ lineId: line.id, artisanId, title, variant, image: line.image },
    category: (product ?? commission)?.category ?? '',
    maker: makerOf(seller),
    ownerName: owner.name,
    place: product?.origin || `${seller.town}, ${seller.state}`,
    materials: (product ?? commission)?.materials ?? [],
    madeToOrder: product?.leadDays !== null,
    usualMaking: { story: making?.story ?? '', photos: making?.photos ?? [] },
  };
}
