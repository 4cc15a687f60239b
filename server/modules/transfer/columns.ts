/** The columns of the market's own files, and their headings. */
const HEADINGS = {
  handle: 'Handle',
  title: 'Title',
  description: 'Description',
  category: 'Category',
  status: 'Status',
  price: 'Price',
  stock: 'Stock',
  optionName1: 'Option 1 name',
  optionValue1: 'Option 1 value',
  optionName2: 'Option 2 name',
  optionValue2: 'Option 2 value',
  optionName3: 'Option 3 name',
  optionValue3: 'Option 3 value',
  sharedStock: 'Shared stock',
  materials: 'Materials',
  tags: 'Tags',
  size: 'Size',
  care: 'Care',
  origin: 'Place of making',
  personalisation: 'Personalisation question',
  leadDays: 'Days of making',
  batchSize: 'Pieces at a time',
  hsn: 'HSN',
  gstRate: 'GST rate',
  shippingFee: 'Shipping fee',
  currency: 'Currency',
  variantPicture: 'Variant picture',
  stockWas: 'Stock when exported',
  mark: 'Export mark',
};

export const OPTIONS = [1, 2, 3] as const;
export const PICTURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

/** `published` is Shopify's alone. */
export type Field = keyof typeof HEADINGS | `${'picture' | 'alt'}${(typeof PICTURES)[number]}` | 'published';

export const OWN_COLUMNS = new Map<Field, string>([
  ...(Object.entries(HEADINGS) as [Field, string][]),
  ...PICTURES.flatMap((n): [Field, string][] => [
    [`picture${n}`, `Picture ${n}`],
    [`alt${n}`, `Picture ${n} description`],
  ]),
]);

/** What Shopify (in its older and newer files), Etsy and people call the same columns. */
const OTHER_HEADINGS: [Field, ...string[]][] = [
  ['handle', 'URL handle'],
  ['title', 'Name', 'Product name', 'Product title'],
  ['description', 'Body (HTML)'],
  ['category', 'Type'],
  ['published', 'Published', 'Published on online store'],
  ['price', 'Variant Price', 'Price (INR)', 'Price (Rs)'],
  ['currency', 'Currency code'],
  ['stock', 'Quantity', 'Qty', 'Variant Inventory Qty', 'Inventory quantity'],
  ['hsn', 'HSN code'],
  ['origin', 'Origin'],
  ['picture1', 'Picture', 'Pictures', 'Image', 'Images', 'Image URL', 'Image Src', 'Product image URL'],
  ['alt1', 'Image Alt Text'],
  ['variantPicture', 'Variant Image', 'Variant image URL'],
  ...PICTURES.map((n): [Field, string] => [`picture${n}`, `Image ${n}`]),
  ...OPTIONS.map((n): [Field, string] => [`optionName${n}`, `Variation ${n} name`]),
  ...OPTIONS.map((n): [Field, string] => [`optionValue${n}`, `Variation ${n} values`]),
];

/** Case, spaces and punctuation do not tell headings apart. */
export const bare = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}$€£]/gu, '');

export const FIELD_HEADED = new Map(
  [...OWN_COLUMNS, ...OTHER_HEADINGS].flatMap(([field, ...headings]) =>
    headings.map((heading): [string, Field] => [bare(heading), field]),
  ),
);
