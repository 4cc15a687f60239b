import { Type, type Static } from '@sinclair/typebox';
import { Count, Paise } from './shapes';

/** Where a price goes. The last three add up to the first. */
export const Share = Type.Object({
  price: Paise,
  /** After all GST, and before TCS and TDS, which they claim back. */
  artisan: Paise,
  /** The commission. */
  marketplace: Paise,
  /** GST on the goods and on the commission. */
  tax: Paise,
});
export type Share = Static<typeof Share>;

/** Of every sale so far, less refunds. `price` is all that buyers have paid, shipping included. */
export const MarketShare = Type.Object({
  ...Share.properties,
  /** The market's own coupons, which have come off `marketplace` and gone to `artisan`. */
  coupons: Paise,
  /** How many have a sale that stands. */
  workshops: Count,
});
export type MarketShare = Static<typeof MarketShare>;
