import { compile } from 'html-to-text';
import { ValidationError } from 'yup';
import { LIMITS } from '../../../../contract/limits';
import { productChanges, type ProductChanges } from '../../../../contract/requests/catalog';
import { asItIs, checkIn } from '../../../words';
import type { Field } from '../columns';
import { splitList } from '../csv';
import type { Row } from './header';
import type { Reader } from './reader';

/** A piece's rows. The first is its head. */
export type Rows = [Row, ...Row[]];

const MOST_HTML = 10 * LIMITS.description;

const plainText = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { prefix: '', suffix: ' ' },
    })),
    ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

/** The row that speaks for the whole piece in this column. Other rows may repeat it, but not differ. */
export function rowGiving(reader: Reader, rows: Rows, field: Field): Row {
  const [first = rows[0], ...others] = rows.filter((row) => reader.text(row, field));
  const differing = others.find((row) => reader.text(row, field) !== reader.text(first, field));
  if (differing) {
    const message = {
      en: `Row ${first.number} is the same piece, and says otherwise. Make them agree, or give each its own Handle.`,
      hi: `पंक्ति ${first.number} में यही चीज़ है, पर वहाँ कुछ और लिखा है। दोनों को एक जैसा करें, या दोनों को अलग Handle दें।`,
    };
    reader.fault(differing, field, message);
  }
  return first;
}

/** What the file says of a piece as a whole, checked by the rules of the listing editor. */
export function detailsOf(reader: Reader, rows: Rows, more: ProductChanges): ProductChanges {
  const { format } = reader.sheet;
  const rowOf = (field: Field) => rowGiving(reader, rows, field);
  const text = (field: Field) => reader.text(rowOf(field), field);

  function list(field: 'tags' | 'materials'): string[] | undefined {
    const entries = splitList(text(field) ?? '');
    if (entries.length === 0) return undefined;
    if (format === 'karigar') return entries;
    if (entries.length > LIMITS[field])
      reader.note(rows[0], field, {
        en: `Only the first ${LIMITS[field]} are kept`,
        hi: `सिर्फ़ पहले ${LIMITS[field]} रखे जाएँगे`,
      });
    const kept = entries.slice(0, LIMITS[field]);
    return format === 'etsy' ? kept.map((entry) => entry.replaceAll('_', ' ')) : kept;
  }

  function description(): string | undefined {
    const typed = text('description');
    const isHtml = typed && format === 'shopify' && typed.length <= MOST_HTML;
    return isHtml ? plainText(typed).trim() || undefined : typed;
  }

  function status(): string | undefined {
    const typed = text('status')?.toLowerCase();
    const isHidden = typed === 'unlisted' || reader.flag(rowOf('published'), 'published') === false;
    return isHidden && typed !== 'archived' ? 'draft' : typed;
  }

  const given = {
    ...more,
    ...Object.fromEntries(
      (['title', 'hsn', 'size', 'care', 'origin', 'personalisation'] as const).map((key) => [key, text(key)]),
    ),
    description: description(),
    status: status(),
    tags: list('tags'),
    materials: list('materials'),
    sharedStock: reader.flag(rowOf('sharedStock'), 'sharedStock'),
    leadDays: reader.count(rowOf('leadDays'), 'leadDays'),
    batchSize: reader.count(rowOf('batchSize'), 'batchSize'),
    gstRate: reader.percent(rowOf('gstRate'), 'gstRate'),
    shippingFee: reader.money(rowOf('shippingFee'), 'shippingFee', rows[0]),
  };
  const checked = checkIn(reader.language, () =>
    productChanges.validateSync(given, { abortEarly: false, disableStackTrace: true }),
  );
  if (!(checked instanceof ValidationError)) {
    return Object.fromEntries(Object.entries(checked).filter(([, value]) => value !== undefined));
  }
  for (const { path = '', message } of checked.inner) {
    const key = path.replace(/\[.*/, '');
    const field = ({ options: 'optionName1', imageAlts: 'alt1' }[key] ?? key) as Field;
    reader.fault(field === 'alt1' ? rows[0] : rowOf(field), field, asItIs(message));
  }
  return { title: text('title'), options: more.options };
}
