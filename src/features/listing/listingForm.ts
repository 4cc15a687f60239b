import type { ProductStatus } from '../../../contract/choices';
import { LIMITS } from '../../../contract/limits';
import { sumOf } from '../../../contract/money';
import { usualPriceOf } from '../../../contract/offers';
import type { NewProduct, ProductChanges } from '../../../contract/requests/catalog';
import type { Product } from '../../../contract/wire/catalog';
import { amountText, countOf, paiseOf } from '../../lib/typed';

export interface VariantRow {
  id?: string;
  options: string[];
  isOffered: boolean;
  price: string;
  stock: string;
  stockWas?: number;
  image: string;
}

/** A listing as it is typed. Drafts of this shape are kept in browsers. */
export interface ListingForm extends Pick<
  Product,
  'title' | 'description' | 'category' | 'size' | 'care' | 'origin' | 'materials' | 'tags' | 'sharedStock'
> {
  price: string;
  stock: string;
  /** The piece's whole stock when the form was first opened. The server keeps what has sold since. */
  stockWas?: number;
  photos: { file: string; alt: string }[];
  choices: { name: string; values: string[] }[];
  /** Every variant that the form has had. One whose choice is removed and typed again gets its figures back. */
  rows: VariantRow[];
  isMadeToOrder: boolean;
  leadDays: string;
  batchSize: string;
  personalisation: string;
  shippingFee: string;
  hsn: string;
  gstRate: string;
}

export const BLANK: ListingForm = {
  ...{ title: '', description: '', category: '', size: '', care: '', origin: '', materials: [], tags: [] },
  ...{ price: '', stock: '1', sharedStock: false, photos: [], choices: [], rows: [] },
  ...{
    isMadeToOrder: false,
    leadDays: '',
    batchSize: '1',
    personalisation: '',
    shippingFee: '',
    hsn: '',
    gstRate: '',
  },
};

type Choices = ListingForm['choices'];

const keyOf = (options: string[]): string => JSON.stringify(options).toLowerCase();
const filled = (choices: Choices): Choices => choices.filter(({ values }) => values.length > 0);

export const hasOptions = (choices: Choices): boolean => filled(choices).length > 0;

export const countCombinations = (choices: Choices): number =>
  filled(choices).reduce((count, { values }) => count * values.length, 1);

/** None without options. Too many are cut short, since a listing could not offer them all. */
const combinationsOf = (choices: Choices): string[][] =>
  hasOptions(choices)
    ? filled(choices).reduce<string[][]>(
        (starts, { values }) =>
          starts.flatMap((start) => values.map((value) => [...start, value])).slice(0, LIMITS.variants),
        [[]],
      )
    : [];

/** The rows that today's choices make, in their order, each with its place in `rows`. */
export function shownRows({
  choices,
  rows,
}: Pick<ListingForm, 'choices' | 'rows'>): (VariantRow & { at: number })[] {
  const axes = filled(choices).map(({ values }) => values.map((value) => value.toLowerCase()));
  const placesOf = ({ options }: VariantRow) =>
    options.map((value, axis) => axes[axis]?.indexOf(value.toLowerCase()) ?? -1);
  const rank = (row: VariantRow) => placesOf(row).reduce((rank, place) => rank * LIMITS.variants + place, 0);
  return rows
    .map((row, at) => ({ ...row, at }))
    .filter((row) => row.options.length === axes.length && !placesOf(row).includes(-1))
    .sort((a, b) => rank(a) - rank(b));
}

/** Adds a row for each new combination, priced as its nearest relative. Its stock is the artisan's to count. */
export function rowsFor({ choices, rows, price }: ListingForm, isOffered = true): VariantRow[] {
  const known = new Set(rows.map(({ options }) => keyOf(options)));
  const added = combinationsOf(choices)
    .filter((options) => !known.has(keyOf(options)))
    .map((options) => {
      const relative = rows.findLast((row) => row.options[0] === options[0]);
      return { options, isOffered, price: relative?.price ?? price, stock: '', image: relative?.image ?? '' };
    });
  return [...rows, ...added];
}

export function formOf(product: Product): ListingForm {
  const {
    title,
    description,
    category,
    size,
    care,
    origin,
    materials,
    tags,
    sharedStock,
    hsn,
    leadDays,
    variants,
  } = product;
  const counted = (stock: number) =>
    leadDays === null ? { stock: String(stock), stockWas: stock } : { stock: '' };
  const form = {
    ...{ title, description, category, size, care, origin, materials, tags, sharedStock, hsn },
    ...counted(product.stock),
    price: amountText(Math.min(...variants.map(usualPriceOf))),
    photos: product.images.map((file, at) => ({ file, alt: product.imageAlts[at] ?? '' })),
    choices: product.options.map((name, at) => ({
      name,
      values: [...new Set(variants.map(({ options }) => options[at] ?? ''))],
    })),
    rows: variants
      .filter(({ options }) => options.length > 0)
      .map(({ id, options, stock, image, ...priced }) => ({
        ...{ id, options, isOffered: true, price: amountText(usualPriceOf(priced)), image: image ?? '' },
        ...(sharedStock ? { stock: '' } : counted(stock)),
      })),
    isMadeToOrder: leadDays !== null,
    leadDays: String(leadDays ?? ''),
    batchSize: String(product.batchSize ?? (leadDays === null ? 1 : '')),
    personalisation: product.personalisation ?? '',
    shippingFee: amountText(product.shippingFee),
    gstRate: String(product.ownGstRate ?? ''),
  };
  return { ...form, rows: rowsFor(form, false) };
}

export const offeredRows = (form: ListingForm): VariantRow[] =>
  shownRows(form).filter(({ isOffered }) => isOffered);

export const hasOneStock = ({ choices, sharedStock }: ListingForm): boolean =>
  sharedStock || !hasOptions(choices);

/** The different prices that have been typed, lowest first. */
export function pricesOf(form: ListingForm): number[] {
  const rows = hasOptions(form.choices) ? offeredRows(form) : [form];
  return [...new Set(rows.flatMap(({ price }) => paiseOf(price) || []))].sort((a, b) => a - b);
}

export const rateOf = (typed: string): number => Number(typed.replace('%', ''));

function variantsOf(form: ListingForm): NonNullable<ProductChanges['variants']> {
  const sole: VariantRow = { options: [], isOffered: true, price: form.price, stock: form.stock, image: '' };
  return (hasOptions(form.choices) ? offeredRows(form) : [sole]).map((row) => {
    const { stock, stockWas } = hasOneStock(form) ? form : row;
    return {
      ...{ id: row.id, options: row.options, price: paiseOf(row.price) ?? 0 },
      ...(form.isMadeToOrder ? { stock: 0 } : { stock: countOf(stock), stockWas }),
      image: form.photos.find(({ file }) => file === row.image)?.file ?? null,
    };
  });
}

/** What to send for a form that has passed its schema. */
export function requestOf(form: ListingForm, status: ProductStatus, saved?: Product): ProductChanges {
  const { title, description, category, size, care, origin, materials, tags, isMadeToOrder } = form;
  const variants = variantsOf(form);
  const isSavedVariant = (id?: string) => saved?.variants.some((variant) => variant.id === id);
  return {
    ...{ title, description, category, size, care, origin, materials, tags, status },
    images: form.photos.map(({ file }) => file),
    imageAlts: form.photos.map(({ alt }) => alt),
    options: filled(form.choices).map(({ name }) => name),
    // A draft can outlive a variant that it names.
    variants: variants.map((variant) =>
      isSavedVariant(variant.id) ? variant : { ...variant, id: undefined },
    ),
    sharedStock: form.sharedStock && hasOptions(form.choices),
    stock: hasOneStock(form) ? variants[0]?.stock : undefined,
    stockWas: isMadeToOrder ? undefined : form.stockWas,
    leadDays: isMadeToOrder ? countOf(form.leadDays) : null,
    batchSize: isMadeToOrder && form.batchSize ? countOf(form.batchSize) : null,
    personalisation: form.personalisation || null,
    shippingFee: paiseOf(form.shippingFee),
    // A code that is left as it was keeps following the category.
    hsn: form.hsn === saved?.hsn ? undefined : form.hsn || null,
    gstRate: form.gstRate ? rateOf(form.gstRate) : null,
  };
}

export function newProductOf(form: ListingForm, status: ProductStatus): NewProduct {
  const { title, description, category } = form;
  const { variants = [], stock, ...rest } = requestOf(form, status);
  return {
    ...{ ...rest, title, description, category, variants },
    price: Math.min(...variants.map(({ price }) => price)),
    stock:
      stock ??
      Math.min(
        LIMITS.stock,
        sumOf(variants, ({ stock }) => stock),
      ),
  };
}
