import { settings } from '../../settings';
import { counted } from './plural';
import { saleTerms } from './saleTerms';

const { operator, commissionPercent, orderExpiryMinutes } = settings;

/** Sentences that stand on more than one page, and must say the same on each. */
export const policies = {
  operator: operator?.name ?? 'the market’s operator',
  commission:
    commissionPercent === null
      ? 'a commission on the price of the goods'
      : `a commission of ${commissionPercent}% of the price of the goods, counted without GST or shipping`,
  hold: orderExpiryMinutes === null ? 'a limited time' : counted(orderExpiryMinutes, 'minute'),
  ...saleTerms,
  complaining:
    '[Send us a complaint](/contact?topic=grievance), and you get a ticket number to follow it by. We answer within 48 hours, and settle it within a month.',
  helpline:
    'You may also call the National Consumer Helpline on 1915, or go to a consumer commission, at any time.',
};
