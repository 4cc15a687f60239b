import { nanoid } from '@reduxjs/toolkit';
import { skipToken } from '@reduxjs/toolkit/query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { PaymentMethod } from '../../../contract/choices';
import type { Address } from '../../../contract/wire/account';
import type { Quote } from '../../../contract/wire/orders';
import { useListAddressesQuery } from '../../api/addresses';
import { codeOf, isApiError, messageOf } from '../../api/errors';
import { useGetQuoteQuery, usePlaceOrderMutation } from '../../api/orders';
import { useListPaymentMethodsQuery } from '../../api/payments';
import { askedDay } from '../../lib/daysAhead';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { useCart } from '../cart/useCart';
import { nextStep } from './afterOrder';
import { useGift, type Gift } from './useGift';

export interface Checkout {
  address: Address | undefined;
  chooseAddress(id: string): void;
  billingAddress: Address | undefined;
  billElsewhere(isElsewhere: boolean): void;
  chooseBillingAddress(id: string): void;
  gift: Gift;
  paymentMethod: PaymentMethod | undefined;
  choosePaymentMethod(method: PaymentMethod): void;
  /** Why the order cannot be paid the chosen way. */
  paymentProblem: string | undefined;
  /** As it was typed, whether or not it holds. */
  couponCode: string | undefined;
  chooseCoupon(code: string): void;
  couponProblem: string | undefined;
  neededBy: string | undefined;
  chooseNeededBy(day: string | undefined): void;
  /** Why the order would not come by then. */
  dateProblem: string | undefined;
  quote: Quote | undefined;
  problem: string | undefined;
  /** Present when the quote failed, and asking again may help. */
  retry: (() => unknown) | undefined;
  hasFailedToPlace: boolean;
  isQuoting: boolean;
  isPlacing: boolean;
  place(): Promise<void>;
}

export function useCheckout(): Checkout {
  const navigate = useNavigate();
  const addresses = useListAddressesQuery().data?.items ?? [];
  const methods = useListPaymentMethodsQuery().data?.items ?? [];
  const url = useUrlState();
  // One key for the whole visit: however often the button is pressed, or an answer lost, there is one order.
  const [idempotencyKey] = useState(() => nanoid());

  const earlier = useCart().earlierChoices;
  // An earlier order's choices stand until the buyer makes one, which writes them all into the URL.
  const chosen = url.get('address')
    ? { address: url.get('address'), billing: url.get('billing'), coupon: url.get('coupon') }
    : {
        address: earlier?.addressId,
        billing: earlier?.billingAddressId ?? undefined,
        coupon: url.get('coupon') ?? earlier?.couponCode ?? undefined,
      };
  const address = addresses.find(({ id }) => id === chosen.address) ?? addresses[0];
  const paymentMethod = (methods.find(({ id }) => id === url.get('pay')) ?? methods[0])?.id;
  const billingAddress = addresses.find(({ id }) => id === chosen.billing);
  const couponCode = chosen.coupon;
  const gift = useGift(earlier?.giftNote ?? null);
  const request = address && paymentMethod && { addressId: address.id, paymentMethod, couponCode };
  const [placeOrder, placing] = usePlaceOrderMutation();
  const isPlacing = placing.isLoading || placing.isSuccess;
  const quoting = useGetQuoteQuery((!isPlacing && request) || skipToken, {
    refetchOnMountOrArgChange: true,
  });
  const { quote, couponProblem } = (!quoting.isError && quoting.data) || {};
  const paymentProblem = isApiError(quoting.error) ? quoting.error.fields?.paymentMethod : undefined;
  // The next quote shows missing stock or a date too late by itself, and stops once the cart is mended.
  const isShownByQuote = ['out_of_stock', 'not_in_time'].includes(codeOf(placing.error) ?? '');
  const failure = quoting.error ?? (isShownByQuote ? undefined : placing.error);
  const neededBy = askedDay(url.get('neededBy'));
  const late = quote?.parcels.find(({ delivery }) => neededBy && delivery.to > neededBy);

  async function place(): Promise<void> {
    if (!request || !quote) return;
    const expectedLines = quote.parcels.flatMap(({ lines }) =>
      lines.map(({ id, quantity }) => ({ id, quantity })),
    );
    const { data } = await placeOrder({
      ...request,
      couponCode: quote.couponCode,
      billingAddressId: billingAddress?.id,
      giftNote: gift.isGift ? gift.note : null,
      expectedTotal: quote.total,
      expectedLines,
      expectedDelivery: quote.parcels.map(({ artisan, delivery }) => ({
        artisanId: artisan.id,
        to: delivery.to,
      })),
      neededBy,
      idempotencyKey,
    });
    if (!data) return;
    gift.forget();
    await navigate(nextStep(data.order));
  }

  /** Why the last try was refused says nothing of the order as it is now. */
  function choose(changes: Record<string, string | undefined>): void {
    if (placing.isError) placing.reset();
    url.replace({ ...chosen, address: address?.id, ...changes });
  }

  const other = addresses.find((one) => one !== address) ?? address;
  return {
    ...{
      address,
      billingAddress,
      gift,
      paymentMethod,
      paymentProblem,
      couponCode,
      couponProblem,
      quote,
      place,
    },
    chooseAddress: (address) => choose({ address }),
    billElsewhere: (isElsewhere) => choose({ billing: isElsewhere ? other?.id : undefined }),
    chooseBillingAddress: (billing) => choose({ billing }),
    chooseCoupon: (coupon) => choose({ coupon }),
    choosePaymentMethod: (pay) => choose({ pay }),
    neededBy,
    chooseNeededBy: (day) => choose({ neededBy: day }),
    dateProblem: late && t.deadlines.tooLate(late.artisan.name, date(late.delivery.to)),
    hasFailedToPlace: placing.isError,
    problem: failure && messageOf(failure),
    retry: quoting.isError && !paymentProblem ? quoting.refetch : undefined,
    isQuoting: quoting.isFetching,
    isPlacing,
  };
}
