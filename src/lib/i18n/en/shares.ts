import { counted } from './plural';

export const shares = {
  piece: {
    title: 'Where the price goes',
    parts: { artisan: 'To the maker', marketplace: 'To the market', tax: 'Tax' },
    how: 'Worked out as our books would record it. The maker’s part pays for materials as well as work. Tax is the GST on the piece, if any, and on our commission. Shipping is not counted.',
    more: 'See the whole market’s totals',
  },
  market: {
    title: 'Where the money has gone',
    parts: { artisan: 'To artisans', marketplace: 'To the market', tax: 'Tax' },
    paid: (sum: string, workshops: number) =>
      `Shoppers have paid ${sum} for the work of ${counted(workshops, 'workshop')}, after refunds.`,
    how: 'These are the totals of our books, since the first sale. The artisans’ part includes shipping, from which they pay the carrier, and earnings that are not yet paid out. The market pays for online payments and its running from its own part. Tax is GST.',
    coupons: (sum: string) => `The market’s own coupons have moved ${sum} from its part to the artisans’.`,
    none: 'There is no sale to count yet. From the first one, this will show how much has gone to artisans, to the market and to tax.',
  },
  editor: {
    title: 'What you keep',
    parts: { artisan: 'To you', marketplace: 'Commission', tax: 'GST' },
    price: 'At the price of',
    waiting: 'Give a category and a price to see how it is shared.',
    how: 'Shoppers see these figures on the piece’s page. Shipping comes on top.',
  },
};
