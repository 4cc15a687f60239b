import { newId } from '../../../adapters/database/columns';
import type { Piece } from '../../catalog/shelf';
import { ruleFor } from '../../tax/rates';
import { bare } from '../columns';
import type { Draft } from '../reading/drafts';
import { quoted, type Reader } from '../reading/reader';
import type { NewLink } from '../tables';
import { exportHandle, hasHandle } from './matching';
import { planPictures } from './pictures';
import type { CategoryRow, Setting } from './setting';
import { planVariants } from './variants';

type Product = Piece['product'];

export interface Plan {
  draft: Draft;
  piece: Piece;
  was?: Piece;
  links: NewLink[];
  /** It is new, and names no category of the market's. */
  isUnsorted: boolean;
}

const blankProduct = ({ artisanId, now, usualCategory }: Setting): Product => ({
  ...{
    id: newId(),
    artisanId,
    createdAt: now,
    deletedAt: null,
    hiddenReason: null,
    stars: 0,
    reviewCount: 0,
  },
  ...{
    title: '',
    description: '',
    size: '',
    care: '',
    origin: '',
    status: 'active',
    publishedAt: null,
    price: 0,
  },
  ...{ images: [], imageAlts: [], options: [], materials: [], tags: [] },
  ...{ category: usualCategory.slug, hsn: usualCategory.hsn, gstRate: null, shippingFee: null },
  ...{
    sharedStock: false,
    personalisation: null,
    leadDays: null,
    batchSize: null,
    importKey: null,
    importCounts: {},
  },
});

/** Shopify's types are each shop's own words, so one that is no category here is passed over. */
function categoryOf(
  reader: Reader,
  { category: typed, rows }: Draft,
  all: CategoryRow[],
): CategoryRow | undefined {
  if (!typed) return undefined;
  const found =
    all.find(({ slug }) => slug === typed) ??
    all.find(({ slug, name }) => [bare(slug), bare(name)].includes(bare(typed)));
  if (found || reader.sheet.format === 'shopify') return found;
  const names = all.map(({ name }) => name).sort();
  return reader.fault(rows[0], 'category', {
    en: `There is no category ${quoted(typed)}. Use one of: ${names.join(', ')}.`,
    hi: `${quoted(typed)} नाम की कोई श्रेणी नहीं है। इनमें से एक लिखें: ${names.join(', ')}।`,
  });
}

/** A piece that has its category's HSN code keeps following the category, as in the listing editor. */
function taxOf(
  reader: Reader,
  draft: Draft,
  from: Product,
  category: CategoryRow | undefined,
  setting: Setting,
) {
  const follows = setting.categories.some(({ slug, hsn }) => slug === from.category && hsn === from.hsn);
  const hsn = draft.details.hsn ?? (follows && category ? category.hsn : from.hsn);
  const percent = draft.details.gstRate;
  const gstRate = typeof percent === 'number' ? Math.round(percent * 100) : from.gstRate;
  if (gstRate === null && !ruleFor(setting.rules, hsn)) {
    reader.fault(draft.rows[0], 'gstRate', {
      en: `We have no GST rate for HSN ${hsn}. Please give the rate.`,
      hi: `हमारे पास HSN ${hsn} की GST दर नहीं है। कृपया दर लिखें।`,
    });
  }
  return { category: category?.slug ?? from.category, hsn, gstRate };
}

/** A file's line breaks depend on the program that saved it, and are no change. */
const withoutEchoes = ({ details }: Draft, from: Product): Partial<Product> =>
  Object.fromEntries(
    Object.entries(details).filter(([key, value]) => {
      const was = from[key as keyof Product];
      return typeof was !== 'string' || was.replace(/\r\n?/g, '\n') !== value;
    }),
  );

/** Works out a piece as the import would leave it, and writes nothing. */
export function planPiece(reader: Reader, draft: Draft, was: Piece | undefined, setting: Setting): Plan {
  const [head] = draft.rows;
  const from = was?.product ?? blankProduct(setting);
  const category = categoryOf(reader, draft, setting.categories);
  const product = {
    ...from,
    ...withoutEchoes(draft, from),
    ...taxOf(reader, draft, from, category, setting),
  };

  if (!product.title) reader.fault(head, 'title', { en: 'Title is required', hi: 'शीर्षक भरना ज़रूरी है' });
  if (was && product.title !== from.title)
    reader.note(head, 'title', {
      en: `This renames ${quoted(from.title)}`,
      hi: `इससे ${quoted(from.title)} का शीर्षक बदल जाएगा`,
    });
  product.description ||= product.title;
  if (product.status === 'active' && !setting.maySell) product.status = was?.product.status ?? 'draft';
  if (draft.variants.some(({ options }) => options.length !== product.options.length)) {
    reader.fault(head, 'optionName1', {
      en: 'Each option that has values needs a name, such as Size',
      hi: 'हर भरे हुए विकल्प का एक नाम होना चाहिए, जैसे नाप',
    });
  }
  if (reader.sheet.format === 'etsy' && (was?.variants.length ?? 1) === 1) {
    product.sharedStock = draft.variants.length > 1;
  }
  if (!was || (!hasHandle(was) && draft.handle !== exportHandle(from.id))) product.importKey = draft.key;

  const { variants, importCounts } = planVariants(reader, { draft, was, product, ...setting });
  const price = Math.min(...variants.map((variant) => variant.price));
  const stocked = { product: { ...product, price, importCounts }, variants };
  return {
    draft,
    was,
    isUnsorted: !was && !category,
    ...planPictures(reader, draft, stocked, setting.pictures),
  };
}
