import { eq } from 'drizzle-orm';
import type { Context } from '../../context';
import { getAccount } from '../accounts/accounts';
import { makerOf } from '../artisans/shops';
import { products } from '../catalog/tables';
import type { FullParcel } from '../orders/records';
import type { LineRow } from '../orders/tables';
import { makings, type pieceRecords } from './tables';

/** The lines whose units are pieces, each with a serial. */
export const linesOfPieces = (parcel: FullParcel): LineRow[] => parcel.lines;

/** All of this becomes public. The buyer's note on the line must stay out of it. */
export async function snapshotOf(
  ctx: Context,
  { artisanId, seller }: FullParcel,
  line: LineRow,
): Promise<typeof pieceRecords.$inferInsert> {
  const [listing] = await ctx.db
    .select({ product: products, making: makings })
    .from(products)
    .leftJoin(makings, eq(makings.productId, products.id))
    .where(eq(products.id, line.productId));
  const { product, making } = listing ?? {};
  return {
    ...{ lineId: line.id, artisanId, title: line.title, variant: line.variant, image: line.image },
    category: product?.category ?? '',
    maker: makerOf(seller),
    ownerName: (await getAccount(ctx, artisanId)).name,
    place: product?.origin || `${seller.town}, ${seller.state}`,
    materials: product?.materials ?? [],
    madeToOrder: product?.leadDays !== null,
    usualMaking: { story: making?.story ?? '', photos: making?.photos ?? [] },
  };
}
