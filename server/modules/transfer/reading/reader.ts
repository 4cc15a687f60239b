import type { Language } from '../../../../contract/languages';
import { LIMITS } from '../../../../contract/limits';
import { rupees } from '../../../../contract/money';
import { PILE_OF_MARKS } from '../../../../contract/requests/fields';
import type { ImportQuery } from '../../../../contract/requests/transfer';
import type { Remark } from '../../../../contract/wire/transfer';
import type { Words } from '../../../words';
import { OWN_COLUMNS, type Field } from '../columns';
import { unguarded } from '../csv';
import { currencyOf, hundredthsOf, inPaise, moneyOf } from './amounts';
import type { Row } from './header';
import type { Sheet } from './sheet';

/** Past the limit of any field, so what is cut off changes no verdict. */
const MOST_READ = 250_000;

export const quoted = (text: string): string =>
  `“${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}”`;

/** Reads a sheet's cells, and gathers what there is to say of them. An empty or a faulty cell reads as undefined. */
export class Reader {
  readonly problems: Remark[] = [];
  readonly notes: Remark[] = [];
  /** The file's foreign currency, and where it first shows. */
  foreign?: { currency: string; row: Row };
  private readonly faulty = new Map<Row, Set<Field | undefined>>();

  constructor(
    readonly sheet: Sheet,
    private readonly query: ImportQuery,
    readonly language: Language,
  ) {}

  private remark(row: Row, field: Field | undefined, message: Words): Remark {
    const heading = field && this.sheet.row.cells[this.sheet.fields.indexOf(field)];
    return {
      row: row.number,
      column: String(heading ?? (field && OWN_COLUMNS.get(field)) ?? '').trim(),
      message: message[this.language],
    };
  }

  /** A cell's first problem is the cause of any others, and the only one told. */
  fault(row: Row, field: Field | undefined, message: Words): undefined {
    const fields = this.faulty.get(row) ?? new Set();
    if (!fields.has(field)) this.problems.push(this.remark(row, field, message));
    this.faulty.set(row, fields.add(field));
    return undefined;
  }

  isFaulty(row: Row): boolean {
    return this.faulty.has(row);
  }

  note(row: Row, field: Field | undefined, message: Words): void {
    this.notes.push(this.remark(row, field, message));
  }

  /** Of the file as a whole. */
  noteOnce(message: Words): void {
    this.notes.unshift({ row: 0, column: '', message: message[this.language] });
  }

  text(row: Row, field: Field): string | undefined {
    const typed = String(row.cells[this.sheet.fields.indexOf(field)] ?? '')
      .trim()
      .slice(0, MOST_READ);
    const storable = typed.replaceAll('\0', '').replace(PILE_OF_MARKS, '').toWellFormed();
    return unguarded(storable).replace(/\r\n?/g, '\n').normalize('NFC') || undefined;
  }

  private figure(row: Row, field: Field): string | number | undefined {
    const cell = row.cells[this.sheet.fields.indexOf(field)];
    return typeof cell === 'number' ? cell : this.text(row, field);
  }

  count(row: Row, field: Field): number | undefined {
    const cell = this.figure(row, field);
    if (cell === undefined) return undefined;
    // Shopify counts below zero what it has oversold.
    if (this.sheet.format === 'shopify' && /^-\d+$/.test(String(cell))) return 0;
    const count = (hundredthsOf(cell) ?? NaN) / 100;
    if (Number.isInteger(count) && count <= LIMITS.stock) return count;
    const most = LIMITS.stock.toLocaleString('en-IN');
    return this.fault(row, field, {
      en: `${quoted(String(cell))} is not a whole number from 0 to ${most}`,
      hi: `${quoted(String(cell))} की जगह 0 से ${most} तक की पूरी संख्या लिखें`,
    });
  }

  percent(row: Row, field: Field): number | undefined {
    const cell = this.figure(row, field);
    if (cell === undefined) return undefined;
    // A workbook keeps 5% as 0.05. The lowest rate above nil is 0.25%, which is why that one is left alone.
    const isFraction = typeof cell === 'number' && cell < 0.25;
    const hundredths = hundredthsOf(isFraction ? cell * 100 : String(cell).replace(/\s?%$/, ''));
    return hundredths === undefined
      ? this.fault(row, field, {
          en: `${quoted(String(cell))} is not a percentage such as 5`,
          hi: `${quoted(String(cell))} की जगह प्रतिशत लिखें, जैसे 5`,
        })
      : hundredths / 100;
  }

  flag(row: Row, field: Field): boolean | undefined {
    const text = this.text(row, field);
    if (text === undefined) return undefined;
    if (/^(yes|y|true|1)$/i.test(text)) return true;
    return /^(no|n|false|0)$/i.test(text)
      ? false
      : this.fault(row, field, {
          en: `${quoted(text)} is not yes or no`,
          hi: `${quoted(text)} की जगह yes या no लिखें`,
        });
  }

  /** In paise. `head` is the piece's first row, whose currency holds for the others. */
  money(row: Row, field: 'price' | 'shippingFee', head = row): number | undefined {
    const cell = this.figure(row, field);
    if (cell === undefined) return undefined;
    const typed = quoted(String(cell));
    const money = moneyOf(cell);
    if (!money)
      return this.fault(row, field, {
        en: `${typed} is not a clear amount. Write it as 1299 or 1299.50.`,
        hi: `${typed} से रकम साफ़ नहीं होती। ऐसे लिखें: 1299 या 1299.50`,
      });

    const label = this.text(row, 'currency') ?? this.text(head, 'currency');
    const stated = label && currencyOf(label);
    if (label && !stated)
      return this.fault(row, 'currency', {
        en: `${quoted(label)} is not a currency such as INR`,
        hi: `${quoted(label)} की जगह कोई मुद्रा लिखें, जैसे INR`,
      });
    if (stated && money.currency && stated !== money.currency) {
      return this.fault(row, field, {
        en: `${typed} is not in ${stated}, which is this row’s currency`,
        hi: `इस पंक्ति की मुद्रा ${stated} है, पर ${typed} उसमें नहीं है`,
      });
    }
    const currency = stated ?? money.currency ?? this.query.currency ?? 'INR';
    const rate = currency === 'INR' ? 1 : this.rateOf(currency, row, stated ? 'currency' : field);
    const paise = inPaise(money.hundredths, rate);
    const least = field === 'price' ? 1 : 0;
    if (paise >= least && paise <= LIMITS.price) return paise;
    return this.fault(row, field, {
      en: `${typed} must come to between ${rupees(least)} and ${rupees(LIMITS.price)}`,
      hi: `${typed} की रकम ${rupees(least)} और ${rupees(LIMITS.price)} के बीच होनी चाहिए`,
    });
  }

  /** Without a rate the reading goes on at par, to find the file's other problems. */
  private rateOf(currency: string, row: Row, field: Field): number {
    if (!this.foreign && this.query.rate === undefined) {
      const message = {
        en: `The prices are in ${currency}. Give the rate: how many rupees make one ${currency}.`,
        hi: `कीमतें ${currency} में हैं। दर लिखें: एक ${currency} कितने रुपये का है।`,
      };
      this.problems.push({ ...this.remark(row, field, message), code: 'needs_rate' });
    }
    const first = (this.foreign ??= { currency, row });
    if (currency !== first.currency) {
      this.fault(row, field, {
        en: `This row is in ${currency}, but row ${first.row.number} is in ${first.currency}. A file can have one foreign currency.`,
        hi: `यह पंक्ति ${currency} में है, पर पंक्ति ${first.row.number} ${first.currency} में है। एक फ़ाइल में एक ही विदेशी मुद्रा हो सकती है।`,
      });
    }
    return this.query.rate ?? 1;
  }
}
