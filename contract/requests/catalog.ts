import type * as yup from 'yup';
import { BULK_ACTIONS, OWN_SORTS, PRODUCT_STATUSES, SORTS } from '../choices';
import { MIN_RATINGS, MOST_CHOSEN } from '../filters';
import { LIMITS } from '../limits';
import { PICTURE_WIDTHS } from '../pictures';
import { STATES } from '../states';
import { stateName } from './address';
import {
  choice,
  fields,
  flag,
  id,
  list,
  paging,
  queryNumber,
  requiredText,
  text,
  whole,
  type Input,
} from './fields';
import { gstPercent, hsnCode } from './goods';
import { says, type Label } from './messages';
import { searchWords } from './search';
import { day } from './shops';

/** A parameter that may be repeated: `?craft=Bidri&craft=Dhokra`. */
const several = (label: Label, entry: yup.ISchema<string>) =>
  list(label, MOST_CHOSEN, entry).transform((sent: unknown) => [sent].flat().filter((one) => one !== ''));

export const deliveryState = stateName.test(
  'state',
  says.state,
  (name) => !name || STATES.some((state) => state === name),
);

export const productQuery = fields({
  ...paging,
  q: searchWords,
  id: several('Pieces', id('Piece')),
  artisan: text('Artisan', 100),
  category: several('Category', text('Category', 100).defined(says.required)),
  craft: several('Craft', text('Craft', 120).defined(says.required)),
  material: several('Material', text('Material', 80).defined(says.required)),
  state: several('State', stateName.defined(says.required)),
  minPrice: queryNumber('Lowest price', 0, Number.MAX_SAFE_INTEGER),
  maxPrice: queryNumber('Highest price', 0, Number.MAX_SAFE_INTEGER),
  minRating: choice('Rating', MIN_RATINGS),
  inStock: flag('In stock'),
  readyToShip: flag('Ready to ship'),
  personalisable: flag('Personalisable'),
  deliversTo: deliveryState,
  arrivesBy: day('Arrives by'),
  sort: choice('Sort', SORTS),
  facets: flag('Facets'),
});
export type ProductQuery = Input<typeof productQuery>;

export const ownProductQuery = fields({
  ...paging,
  q: text('Search', 200),
  status: choice('Status', PRODUCT_STATUSES),
  lowStock: flag('Low stock'),
  cut: flag('Price cut'),
  sort: choice('Sort', OWN_SORTS),
  order: choice('Order', ['asc', 'desc']),
});
export type OwnProductQuery = Input<typeof ownProductQuery>;

export const bulkRequest = fields({
  ids: list('Pieces', LIMITS.pageSize, id('Piece')).min(1, says.required).required(says.required),
  action: choice('Action', BULK_ACTIONS).required(says.required),
  /** What `reprice` adds, or `cut` takes off. */
  percent: whole('Percentage', -90, 500),
  /** For `cut`. */
  lastDay: day('Last day'),
});
export type BulkRequest = Input<typeof bulkRequest>;

const price = whole('Price in paise', 1, LIMITS.price);
const stock = whole('Stock', 0, LIMITS.stock);
const stockWas = whole('Earlier stock', 0, Number.MAX_SAFE_INTEGER);
const filled = (label: Label, max: number) => text(label, max).min(1, says.required);

const variant = fields({
  id: text('Variant', 100),
  options: list('Option values', LIMITS.options, requiredText('Option value', LIMITS.optionValue)).required(
    says.required,
  ),
  price: price.required(says.required),
  stock: stock.required(says.required),
  stockWas,
  image: text('Picture', 100).nullable(),
});
export type VariantRequest = Input<typeof variant>;

/** An update changes the fields that it names, and leaves the rest. */
export const productChanges = fields({
  title: filled('Title', LIMITS.title),
  description: filled('Description', LIMITS.description),
  category: filled('Category', 100),
  price,
  /** Without it, a cut price that is sent back counts as unchanged. With it, that becomes the usual price. */
  usualPrices: flag('Usual prices'),
  stock,
  stockWas,
  /** All the variants draw on the piece's own `stock`, and theirs is ignored. */
  sharedStock: flag('Shared stock'),
  status: choice('Status', PRODUCT_STATUSES),
  images: list('Pictures', LIMITS.pictures, id('Picture')),
  imageAlts: list(
    'Picture descriptions',
    LIMITS.pictures,
    text('Picture description', 300).defined(says.required),
  ),
  /** Null goes back to the category's. */
  hsn: hsnCode.nullable(),
  gstRate: gstPercent.strict().nullable(),
  shippingFee: whole('Shipping fee in paise', 0, LIMITS.price).nullable(),
  materials: list('Materials', LIMITS.materials, requiredText('Material', 80)),
  tags: list('Tags', LIMITS.tags, requiredText('Tag', 80)),
  size: text('Size', 300),
  care: text('Care', 2000),
  origin: text('Place of making', 120),
  personalisation: filled('Personalisation question', 300).nullable(),
  leadDays: whole('Days of making', 1, 365).nullable(),
  batchSize: whole('Pieces at a time', 1, LIMITS.quantity).nullable(),
  options: list('Options', LIMITS.options, requiredText('Option', 40)),
  variants: list('Variants', LIMITS.variants, variant).min(1, says.required),
  /** Changes one variant's figures, and leaves the others alone. */
  variant: fields({ id: id('Variant'), price, stock, stockWas })
    .optional()
    .default(undefined),
});
export type ProductChanges = Input<typeof productChanges>;

export const newProduct = productChanges.shape({
  title: requiredText('Title', LIMITS.title),
  description: requiredText('Description', LIMITS.description),
  category: requiredText('Category', 100),
  price: price.required(says.required),
  stock: stock.required(says.required),
});
export type NewProduct = Input<typeof newProduct>;

export const pictureParams = fields({ file: requiredText('File', 100) });
export const pictureQuery = fields({
  w: queryNumber('Width', 1, 10_000).default(Math.max(...PICTURE_WIDTHS)),
  /** These two open a private picture. */
  until: queryNumber('End of the link', 0, Number.MAX_SAFE_INTEGER),
  signature: text('Signature', 100),
});

export const uploadQuery = fields({ private: flag('Private') });

export const wishRequest = fields({ productId: id('Product') });
