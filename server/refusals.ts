import { stateInHindi } from '../contract/hindi/states';
import { PARCEL_STATUSES_IN_HINDI } from '../contract/hindi/statuses';
import type { Language } from '../contract/languages';
import { rupees } from '../contract/money';
import type { Status } from '../contract/parcelMoves';
import { roleMismatch, type Role } from '../contract/roles';
import type { ErrorBody } from '../contract/wire/shapes';
import { NOT_FOUND, ROLES, STANDING } from './names';
import type { Words } from './words';

/** A request that the market will not carry out. Throwing one rolls its transaction back. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly words: Words,
    readonly fields?: Record<string, Words>,
    readonly more: { role?: Role; retryAfter?: number; reference?: string } = {},
  ) {
    super(words.en);
  }

  bodyIn(language: Language): ErrorBody {
    const fields =
      this.fields &&
      Object.fromEntries(Object.entries(this.fields).map(([name, words]) => [name, words[language]]));
    const { role, reference } = this.more;
    return { error: this.words[language], code: this.code, fields, role, reference };
  }
}

export const invalid = (field: string, message: Words): Refusal =>
  new Refusal(400, 'invalid', message, { [field]: message });

export const notFound = (thing: keyof typeof NOT_FOUND): Refusal =>
  new Refusal(404, 'not_found', { en: `We could not find that ${thing}`, hi: NOT_FOUND[thing] });

export const forbidden = (
  message: Words = { en: 'Your account may not do this', hi: 'आपके खाते से यह काम नहीं हो सकता' },
): Refusal => new Refusal(403, 'forbidden', message);

export const signInNeeded = (): Refusal =>
  new Refusal(401, 'unauthenticated', { en: 'Please sign in to continue', hi: 'आगे बढ़ने के लिए साइन इन करें' });

export const wrongCredentials = (): Refusal =>
  new Refusal(401, 'wrong_credentials', {
    en: 'That e-mail address and password do not match',
    hi: 'यह ई-मेल पता और पासवर्ड मेल नहीं खाते',
  });

export const wrongDoor = (role: Role, requested: Role): Refusal =>
  new Refusal(
    403,
    'role_mismatch',
    { en: roleMismatch(role, requested), hi: `यह ${ROLES[role]} का खाता है, ${ROLES[requested]} का नहीं` },
    undefined,
    { role },
  );

export function tooManyTries(retryAfter: number): Refusal {
  const minutes = Math.ceil(retryAfter / 60);
  const message = {
    en: `Too many tries for this e-mail address. Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`,
    hi: `इस ई-मेल पते से बहुत बार कोशिश हो चुकी है। ${minutes} मिनट बाद फिर कोशिश करें।`,
  };
  return new Refusal(429, 'rate_limited', message, undefined, { retryAfter });
}

export const deadLink = (): Refusal =>
  new Refusal(400, 'dead_link', {
    en: 'This link has expired or was already used. Please ask for a new one.',
    hi: 'इस लिंक का समय निकल गया है या यह इस्तेमाल हो चुका है। कृपया नया लिंक मँगाएँ।',
  });

export function emailTaken(): Refusal {
  const message = {
    en: 'This e-mail address already has an account. Sign in instead.',
    hi: 'इस ई-मेल पते से खाता पहले से बना है। साइन इन करें।',
  };
  return new Refusal(409, 'email_taken', message, { email: message });
}

export const full = (what: Words, most: number, entries: Words): Refusal =>
  new Refusal(409, 'limit_reached', {
    en: `Your ${what.en} can hold ${most} ${entries.en}. Remove one first.`,
    hi: `${what.hi} में ${most} ${entries.hi} रखने की जगह है। पहले कुछ हटाएँ।`,
  });

export const ownGoods = (): Refusal =>
  new Refusal(403, 'own_goods', {
    en: 'You cannot buy or review your own goods',
    hi: 'आप अपनी ही चीज़ न खरीद सकते हैं, न उसकी समीक्षा लिख सकते हैं',
  });

export const outOfStock = (title: string, left: number): Refusal =>
  new Refusal(
    409,
    'out_of_stock',
    left === 0
      ? { en: `“${title}” is sold out`, hi: `“${title}” का स्टॉक खत्म हो गया है` }
      : { en: `Only ${left} of “${title}” in stock`, hi: `“${title}” का स्टॉक सिर्फ़ ${left} बचा है` },
  );

export const withdrawn = (title: string): Refusal =>
  new Refusal(409, 'out_of_stock', {
    en: `“${title}” is no longer for sale. Remove it from your cart to go on.`,
    hi: `“${title}” की बिक्री बंद हो गई है। आगे बढ़ने के लिए इसे कार्ट से हटाएँ।`,
  });

export const onHoliday = (shop: string, title: string): Refusal =>
  new Refusal(409, 'out_of_stock', {
    en: `${shop} is on holiday, so “${title}” cannot be ordered just now`,
    hi: `${shop} में छुट्टी है, इसलिए अभी “${title}” का ऑर्डर नहीं हो सकता`,
  });

export const emptyCart = (): Refusal =>
  new Refusal(400, 'empty_cart', { en: 'Your cart is empty', hi: 'आपका कार्ट खाली है' });

export const notDeliverable = (shop: string, state: string): Refusal =>
  new Refusal(409, 'not_deliverable', {
    en: `${shop} can deliver only within ${state}`,
    hi: `${shop} से डिलीवरी सिर्फ़ ${stateInHindi(state)} में हो सकती है`,
  });

export const priceChanged = (expected: number, total: number): Refusal =>
  new Refusal(409, 'price_changed', {
    en: `The total has changed from ${rupees(expected)} to ${rupees(total)}. Nothing was ordered; please check it again.`,
    hi: `कुल रकम ${rupees(expected)} से बदलकर ${rupees(total)} हो गई है। ऑर्डर नहीं हुआ है; कृपया एक बार फिर देख लें।`,
  });

export const cartChanged = (): Refusal =>
  new Refusal(409, 'cart_changed', {
    en: 'Your cart has changed. Nothing was ordered; please check it again.',
    hi: 'आपका कार्ट बदल गया है। ऑर्डर नहीं हुआ है; कृपया एक बार फिर देख लें।',
  });

export const badTransition = (from: Status, to: Status): Refusal =>
  new Refusal(
    409,
    'bad_transition',
    from === to
      ? {
          en: `This parcel is already ${STANDING[to]}`,
          hi: `इस पार्सल की स्थिति पहले से “${PARCEL_STATUSES_IN_HINDI[to]}” है`,
        }
      : {
          en: `This parcel is ${STANDING[from]}, so it cannot be marked as ${STANDING[to]}`,
          hi: `इस पार्सल की स्थिति “${PARCEL_STATUSES_IN_HINDI[from]}” है, इसलिए इसे “${PARCEL_STATUSES_IN_HINDI[to]}” में नहीं बदला जा सकता`,
        },
  );

export const notPayable = (status: Status): Refusal =>
  new Refusal(409, 'bad_transition', {
    en: `This order is ${STANDING[status]}, so there is nothing to pay online`,
    hi: `इस ऑर्डर की स्थिति “${PARCEL_STATUSES_IN_HINDI[status]}” है, इसलिए ऑनलाइन कोई भुगतान नहीं करना है`,
  });

export const badSignature = (): Refusal =>
  new Refusal(400, 'bad_signature', {
    en: 'The payment gateway did not sign this payment, so the order is not paid',
    hi: 'पेमेंट गेटवे ने इस भुगतान की पुष्टि नहीं की, इसलिए ऑर्डर का भुगतान नहीं हुआ है',
  });

export const notRefundable = (message: Words): Refusal => new Refusal(409, 'not_refundable', message);

export const balanceUnpaid = (number: string): Refusal =>
  new Refusal(409, 'bad_transition', {
    en: `Order ${number} is a commission. It ships once the buyer has approved the photos and paid the balance.`,
    hi: `ऑर्डर ${number} एक फ़रमाइश है। खरीदार फ़ोटो मंज़ूर करके बाकी रकम दे दें, तभी इसे भेजा जा सकता है।`,
  });
