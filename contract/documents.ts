/** The monthly spreadsheets: an artisan's own, and the operator's that hold whole tax numbers. */
export const SHEETS = {
  own: ['sales', 'statement'],
  tax: ['tcs', 'tds', 'unregistered', 'commission'],
} as const;
export type OwnSheet = (typeof SHEETS.own)[number];
export type TaxSheet = (typeof SHEETS.tax)[number];

export const pdfName = (number: string): string => `${number.replaceAll('/', '-')}.pdf`;

export const sheetName = (sheet: OwnSheet | TaxSheet | 'accounts', month: string): string =>
  `karigar-${sheet}-${month}.csv`;

const LONG_MONTH = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;

/** `December 2026`, for `2026-12`. */
export const monthName = (month: string): string =>
  new Date(`${month}-01`).toLocaleDateString('en-IN', LONG_MONTH);
