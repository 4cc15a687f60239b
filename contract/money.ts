/** `1,24,500`. Starting `Intl` for this would hold a phone up for a tenth of a second. */
export const grouped = (figure: string): string => figure.replace(/(\d)(?=(\d\d)*\d{3}\b)/g, '$1,');

/** `₹1,24,500`, with paise only where there are some. */
export const rupees = (paise: number): string =>
  `${paise < 0 ? '-' : ''}₹${grouped((Math.abs(paise) / 100).toFixed(paise % 100 === 0 ? 0 : 2))}`;

/** Reads an amount as people type it (`₹1,299.50`, `Rs. 500/-`) into paise. */
export function parseRupees(typed: string): number | undefined {
  const bare = typed.replace(/^\s*(₹|rs\.?|inr)|\/-\s*$|\s/gi, '');
  const [, whole, fraction = ''] =
    /^(\d{1,12}|\d{1,3}(?:,\d{2,3}){0,3},\d{3})(?:\.(\d{1,2}))?$/.exec(bare) ?? [];
  return whole === undefined ? undefined : Number(whole.replaceAll(',', '') + fraction.padEnd(2, '0'));
}

export const sumOf = <T>(items: readonly T[], amount: (item: T) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

export const parcelTotal = (parcel: { shipping: number; lines: { total: number }[] }): number =>
  sumOf(parcel.lines, (line) => line.total) + parcel.shipping;

/** What the first `units` of a line cost. Paise that do not divide evenly fall on the first ones. */
export const priceOfUnits = (
  { total, quantity }: { total: number; quantity: number },
  units: number,
): number => units * Math.floor(total / quantity) + Math.min(units, total % quantity);
