import { Type, type Static } from '@sinclair/typebox';
import { PRODUCT_STATUSES } from '../choices';
import { Count, DateRange, Day, Moment, Nullable, OneOf, Page, Paise, Text } from './shapes';

export const Category = Type.Object({
  slug: Text,
  name: Text,
  description: Text,
  /** For pieces that name no code of their own. */
  hsn: Text,
  productCount: Count,
  image: Nullable(Text),
});
export type Category = Static<typeof Category>;

/** An artisan as named beside their work. */
export const Maker = Type.Object({ id: Text, name: Text, craft: Text, town: Text, state: Text });
export type Maker = Static<typeof Maker>;

/** The mean of the stars given, or 0 before the first review. */
const rated = { rating: Type.Number(), reviewCount: Count };

export const Artisan = Type.Object({
  ...Maker.properties,
  ...rated,
  ownerName: Text,
  tagline: Text,
  story: Text,
  productCount: Count,
  images: Type.Array(Text),
  portrait: Nullable(Text),
  banner: Nullable(Text),
  /** Null unless the shop is on holiday. Then it is the artisan's note, which may be empty. */
  holiday: Nullable(Text),
  /** What the consumer rules want shown of a seller. */
  seller: Type.Object({ address: Text, pincode: Text, phone: Text, gstin: Nullable(Text) }),
  since: Moment,
});
export type Artisan = Static<typeof Artisan>;

export const PriceCut = Type.Object({
  /** The only figure to strike out: the lowest price of the 30 days before. Null unless that was higher. */
  priorPrice: Nullable(Paise),
  /** What comes back after `lastDay`. */
  usualPrice: Paise,
  lastDay: Day,
});
export type PriceCut = Static<typeof PriceCut>;

export const Variant = Type.Object({
  id: Text,
  /** One value for each of the product's options. */
  options: Type.Array(Text),
  price: Paise,
  cut: Type.Optional(PriceCut),
  stock: Count,
  image: Nullable(Text),
});
export type Variant = Static<typeof Variant>;

export const ProductCard = Type.Object({
  id: Text,
  title: Text,
  category: Text,
  status: OneOf(PRODUCT_STATUSES),
  /** Of the cheapest variant. */
  price: Paise,
  stock: Count,
  sharedStock: Type.Boolean(),
  /** Set while the market has taken it off sale. */
  hiddenReason: Nullable(Text),
  /** Working days of making, if the piece is made to order. */
  leadDays: Nullable(Count),
  /** For one piece, ordered now. Only the samples of an empty market have none. */
  delivery: Type.Optional(DateRange),
  images: Type.Array(Text),
  variants: Type.Array(Variant),
  artisan: Maker,
  ...rated,
  createdAt: Moment,
});
export type ProductCard = Static<typeof ProductCard>;

export const Product = Type.Object({
  ...ProductCard.properties,
  description: Text,
  categoryName: Text,
  imageAlts: Type.Array(Text),
  options: Type.Array(Text),
  materials: Type.Array(Text),
  tags: Type.Array(Text),
  size: Text,
  care: Text,
  /** Where it is made, if that is not the shop's own town. */
  origin: Text,
  /** The shop's terms. `holiday` is as on the artisan. */
  takesCash: Type.Boolean(),
  takesReturns: Type.Boolean(),
  returnTerms: Text,
  holiday: Nullable(Text),
  personalisation: Nullable(Text),
  /** How many are made in `leadDays`. Null is any number. */
  batchSize: Nullable(Count),
  hsn: Text,
  gstRate: Type.Number(),
  /** The rate that the artisan set, or null where it follows `hsn`. A form sends this back as `gstRate`. */
  ownGstRate: Nullable(Type.Number()),
  /** The piece's own fee, or null where the shop's rule applies. */
  shippingFee: Nullable(Paise),
  shipping: Type.Object({ fee: Paise, freeFrom: Nullable(Paise), onlyWithin: Nullable(Text) }),
  delivery: DateRange,
  /** For each variant, its price as the GST in it and the rest. `rate` is a percentage. */
  priceParts: Type.Array(Type.Object({ variantId: Text, rate: Type.Number(), taxable: Paise, gst: Paise })),
});
export type Product = Static<typeof Product>;

const Facet = Type.Array(Type.Object({ value: Text, count: Count }));
/** Each count is the total that choosing that value would give, beside the other facets' filters. */
export const Facets = Type.Object({
  category: Facet,
  craft: Facet,
  material: Facet,
  state: Facet,
  price: Type.Array(
    Type.Object({ minPrice: Type.Optional(Paise), maxPrice: Type.Optional(Paise), count: Count }),
  ),
  minRating: Facet,
  deliversTo: Facet,
  inStock: Count,
  readyToShip: Count,
  personalisable: Count,
});
export type Facets = Static<typeof Facets>;

export const ProductPage = Type.Object({ ...Page(ProductCard).properties, facets: Type.Optional(Facets) });
export type ProductPage = Static<typeof ProductPage>;

/** The pieces on sale that share a craft, or a state. `crafts` and `towns` come most pieces first. */
export const Collection = Type.Object({
  name: Text,
  productCount: Count,
  artisanCount: Count,
  crafts: Type.Array(Text),
  towns: Type.Array(Text),
  images: Type.Array(Text),
});
export type Collection = Static<typeof Collection>;

export const Collections = Type.Object({ crafts: Type.Array(Collection), states: Type.Array(Collection) });
export type Collections = Static<typeof Collections>;

export const ArtisanPage = Type.Object({
  ...Page(Artisan).properties,
  facets: Type.Object({ craft: Facet, state: Facet }),
});
export type ArtisanPage = Static<typeof ArtisanPage>;

export const Picture = Type.Object({ file: Text, url: Text, width: Count, height: Count });
export type Picture = Static<typeof Picture>;

export const Wishlist = Type.Object({
  products: Type.Array(Type.Object({ productId: Type.Object({ _id: Text, ...ProductCard.properties }) })),
});
export type Wishlist = Static<typeof Wishlist>;
