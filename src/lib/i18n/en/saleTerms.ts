import { RETURN_DAYS } from '../../../../contract/calendar';

/** The policies that a piece's page shows. They read no setting, because the server loads them once. */
export const saleTerms = {
  cancelling:
    'You can cancel any parcel, or some of its pieces, from [your orders](/orders) until it ships, at no charge. Whatever you paid for it comes back, shipping included.',
  asking: `Ask for a return from [your orders](/orders) within ${RETURN_DAYS} days of delivery. The artisan has three days to answer; if they do not, or you disagree, the market decides.`,
  grounds:
    'An artisan may not refuse to take back a piece that is defective, not genuine or not as described, nor one that came late, unless the delay was beyond their control. For any other reason, a return is the artisan’s choice.',
  refunding:
    'The artisan or the market makes the refund. An online payment goes back the way it came. Cash is repaid to a UPI id that you give in the order.',
  exchange: 'There are no direct exchanges: return the piece, and order the one you want.',
  warranty:
    'A piece has no warranty unless its description gives one. Your rights under consumer law stand either way.',
};
