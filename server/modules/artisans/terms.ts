import type { ArtisanRow } from './tables';

interface Piece {
  shippingFee: number | null;
}

/** A parcel pays the highest fee among its pieces. One without a fee of its own follows the shop's rule. */
export function shippingFor(
  shop: Pick<ArtisanRow, 'shippingFee' | 'freeShippingFrom'>,
  pieces: Piece[],
  goodsTotal: number,
): number {
  const shopFee =
    shop.freeShippingFrom !== null && goodsTotal >= shop.freeShippingFrom ? 0 : shop.shippingFee;
  return Math.max(...pieces.map((piece) => piece.shippingFee ?? shopFee));
}

/** The law lets a seller without a GSTIN sell inside their own state only. */
export const sellsOnlyWithin = (shop: Pick<ArtisanRow, 'gstin' | 'state'>): string | null =>
  shop.gstin ? null : shop.state;
