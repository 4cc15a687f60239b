import { QUOTE_LIMITS } from '../commissions';
import { LIMITS } from '../limits';
import { productChanges } from './catalog';
import { messagePhotos, replyRequest } from './conversations';
import { fields, flag, id, queryNumber, requiredText, whole, type Input } from './fields';
import { says } from './messages';
import { day } from './shops';

const { leastPrice, depositPercent, workDays, changes, description } = QUOTE_LIMITS;

export const offerRequest = productChanges.pick(['hsn', 'gstRate', 'materials']).shape({
  title: requiredText('Title', LIMITS.title),
  description: requiredText('Description', description),
  category: requiredText('Category', 100),
  /** With GST. */
  price: whole('Price in paise', leastPrice, LIMITS.price).required(says.required),
  shipping: whole('Shipping fee in paise', 0, LIMITS.price),
  depositPercent: whole('Deposit', depositPercent.least, depositPercent.most),
  workDays: whole('Working days', 1, workDays).required(says.required),
  readyBy: day('Ready by').required(says.required),
  /** How often the buyer may ask for a change to the finished piece. */
  changes: whole('Changes', 0, changes),
});
export type OfferRequest = Input<typeof offerRequest>;

export const earliestQuery = fields({
  workDays: queryNumber('Working days', 1, workDays).required(says.required),
});

export const acceptRequest = fields({ addressId: id('Address') });
export type AcceptRequest = Input<typeof acceptRequest>;

export const progressRequest = replyRequest.shape({
  photos: messagePhotos.min(1, says.required),
  /** Asks the buyer to approve these photos. */
  isFinished: flag('Finished'),
});
export type ProgressRequest = Input<typeof progressRequest>;

export const changeRequest = replyRequest.shape({ text: requiredText('Message', LIMITS.message) });
export type ChangeRequest = Input<typeof changeRequest>;
