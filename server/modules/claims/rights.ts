import { DAY, dayInIndia, RETURN_DAYS } from '../../../contract/calendar';
import { CLAIM_REASONS, isFault, isOpen, type ClaimReason } from '../../../contract/claims';
import { unitsIn, unitsOf, type Portion } from '../../../contract/refunds';
import type { Words } from '../../words';
import type { FullParcel } from '../orders/records';
import type { ParcelRow } from '../orders/tables';
import type { ClaimRow } from './tables';

const MOST_CLAIMS = 10;

export const returnDeadline = ({ deliveredAt }: Pick<ParcelRow, 'deliveredAt'>): Date | null =>
  deliveredAt && new Date(deliveredAt.getTime() + RETURN_DAYS * DAY);

interface Standing {
  parcel: FullParcel;
  left: Portion;
  claims: ClaimRow[];
  now: Date;
}

/** Why the buyer cannot claim for this reason now, or nothing if they can. */
export function barTo(reason: ClaimReason, { parcel, left, claims, now }: Standing): Words | undefined {
  const { status, deliveredAt, deliveryTo, seller } = parcel;
  if (claims.some(isOpen))
    return { en: 'This parcel already has an open request', hi: 'इस पार्सल पर एक माँग पहले से खुली है' };
  if (claims.length >= MOST_CLAIMS)
    return {
      en: 'This parcel has had too many requests. Please contact us.',
      hi: 'इस पार्सल पर बहुत ज़्यादा माँगें हो चुकी हैं। कृपया हमसे संपर्क करें।',
    };
  if (unitsOf(left).length === 0)
    return { en: 'All of this parcel has been refunded already', hi: 'इस पूरे पार्सल का रिफ़ंड पहले ही हो चुका है' };
  if (status === 'shipped' && reason === 'not_arrived') {
    return dayInIndia(now) > deliveryTo || parcel.warnedAt
      ? undefined
      : { en: 'This parcel is not due yet', hi: 'इस पार्सल के पहुँचने की तारीख अभी नहीं निकली है' };
  }
  if (status !== 'delivered' || !deliveredAt)
    return { en: 'Only a delivered parcel can be returned', hi: 'वापसी सिर्फ़ पहुँच चुके पार्सल की हो सकती है' };
  if (now >= (returnDeadline(parcel) ?? now))
    return {
      en: `Returns close ${RETURN_DAYS} days after delivery`,
      hi: `वापसी डिलीवरी के ${RETURN_DAYS} दिन बाद तक ही हो सकती है`,
    };
  if (
    reason === 'not_arrived' &&
    (parcel.deliveredBy === 'buyer' || claims.some((claim) => claim.reason !== reason))
  ) {
    return { en: 'You have told us that this parcel arrived', hi: 'आप हमें बता चुके हैं कि यह पार्सल पहुँच गया' };
  }
  if (reason === 'late' && dayInIndia(deliveredAt) <= deliveryTo)
    return { en: 'This parcel came by the promised day', hi: 'यह पार्सल बताई गई तारीख तक पहुँच गया था' };
  return reason === 'changed_mind' && !parcel.takesReturns
    ? {
        en: `${seller.name} takes back only pieces that are damaged, wrong or late`,
        hi: `${seller.name} में सिर्फ़ टूटी-फूटी, गलत या देर से पहुँची चीज़ें वापस होती हैं`,
      }
    : undefined;
}

export const openReasons = (standing: Standing): ClaimReason[] =>
  CLAIM_REASONS.filter((reason) => !barTo(reason, standing));

/** What refunding a claim gives back. Some of its pieces may have been refunded another way since it was made. */
export const portionClaimed = ({ lines, reason }: ClaimRow, left: Portion): Portion => ({
  units: new Map([...left.units].map(([id, most]) => [id, Math.min(most, unitsIn(lines, id))])),
  shipping: isFault(reason) ? left.shipping : 0,
});
