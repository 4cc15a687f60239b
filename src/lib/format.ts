import { dayInIndia } from '../../contract/calendar';
import { rupees } from '../../contract/money';
import type { PictureWidth } from '../../contract/pictures';
import type { ProductCard } from '../../contract/wire/catalog';
import type { DateRange } from '../../contract/wire/shapes';
import { t } from './i18n/t';
import { settings } from './settings';

function partsOf(moment: string): { day: number; month: string; year: number } {
  const [year = 0, month = 1, day = 0] = dayInIndia(moment).split('-').map(Number);
  return { day, month: t.months[month - 1] ?? '', year };
}

/** `25 Dec` */
export function shortDate(moment: string): string {
  const { day, month } = partsOf(moment);
  return `${day} ${month}`;
}

/** `25 Dec 2026`, as the day stands in India. */
export const date = (moment: string): string => `${shortDate(moment)} ${partsOf(moment).year}`;

export const time = (moment: string): string => t.clock(new Date(moment));

export const dateAndTime = (moment: string): string => `${date(moment)}, ${time(moment)}`;

/** `30 Dec – 3 Jan 2027` */
export const dateRange = ({ from, to }: DateRange): string => `${shortDate(from)} – ${date(to)}`;

/** `₹1,200`, or `From ₹1,200` if another option costs more. */
export const priceOf = ({ price, variants }: Pick<ProductCard, 'price' | 'variants'>): string =>
  variants.some((variant) => variant.price > price) ? t.product.from(rupees(price)) : rupees(price);

export const phoneNumber = (digits: string): string => `+91 ${digits.slice(0, 5)} ${digits.slice(5)}`;

/** For a piece without a picture, the server answers with its placeholder. A private one comes with its signature. */
export function pictureUrl(file: string | null | undefined, width: PictureWidth): string {
  const [name = '', signature] = (file ?? 'placeholder').split('?');
  return `${settings.apiUrl}/api/images/${encodeURIComponent(name)}?w=${width}${signature ? `&${signature}` : ''}`;
}

export const paragraphsOf = (text: string): string[] => text.split(/\n\s*\n/).filter(Boolean);
