import { stagesOf, type Stage } from '../../../contract/commissions';
import type { AcceptRequest } from '../../../contract/requests/commissions';
import type { PostalAddress } from '../../../contract/wire/account';
import { arrivalFrom } from '../../../contract/workbench';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { notDeliverable, Refusal } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { findClosedShop, makerOf } from '../artisans/shops';
import { sellsOnlyWithin } from '../artisans/terms';
import { lockCart } from '../cart/cart';
import { checkNotBlocked, conversationFor } from '../conversations/conversations';
import { marketSettings } from '../market/marketSettings';
import { writeOrder } from '../orders/placing';
import { postalAddress, type PricedOrder } from '../orders/pricing';
import { readOrder } from '../orders/records';
import { rateFor, rulesInForce } from '../tax/rates';
import { splitSale } from '../tax/splitSale';
import { dayInWords } from '../workbench/days';
import { reserveDays } from '../workbench/slots';
import { tell } from './news';
import { checkTakesPayments, lockQuote } from './quoting';
import { changeCommission, type Standing } from './records';
import { checkMayAct } from './rights';

/** The piece is taxed at the rate of its whole price, whatever its stages come to. */
async function priceQuote(
  ctx: Context,
  { commission, shop }: Standing,
  address: PostalAddress,
): Promise<PricedOrder> {
  const { title, hsn, price, shipping, depositPercent } = commission;
  const { commissionRate } = await marketSettings(ctx);
  const rate = rateFor(await rulesInForce(ctx), commission, price);
  const line = (stage: Stage, variant: string, total: number) => ({
    ...{ id: stage, stage, title, variant, hsn, rate, quantity: 1, price: total, discount: 0, total },
    ...{ productId: null, variantId: null, stockId: null, image: null, note: '' },
  });
  const { deposit } = stagesOf(commission);
  const split = splitSale({
    lines: [
      line('deposit', `Deposit, ${depositPercent}%`, deposit),
      line('balance', 'Balance', price - deposit),
    ],
    ...{ shipping, commissionRate, marketCollects: true },
    sameState: shop.state === address.state,
    sellerHasGstin: shop.gstin !== null,
  });
  const { from: deliveryFrom, to: deliveryTo } = arrivalFrom(commission.readyBy);
  const parcel = {
    ...{ artisanId: shop.id, seller: { ...makerOf(shop), gstin: shop.gstin }, commissionRate },
    ...{ takesReturns: false, discountBy: null, deliveryFrom, deliveryTo },
    ...{ shipping, ...split.shipping, lines: split.lines },
  };
  return {
    ...{ paymentMethod: 'online', address, total: split.total, parcels: [parcel] },
    ...{ billingAddress: null, giftNote: null, couponId: null, couponCode: null },
  };
}

function tooLate({ commission, shop }: Standing, finish: string): Refusal {
  const [quoted, now] = [dayInWords(commission.readyBy), dayInWords(finish)];
  return new Refusal(409, 'date_changed', {
    en: `${shop.name} could now finish this on ${now.en}, not by ${quoted.en}. Nothing was ordered; please ask for a new quote.`,
    hi: `${shop.name} में यह काम अब ${quoted.hi} की जगह ${now.hi} तक पूरा हो पाएगा। ऑर्डर नहीं हुआ है; कृपया नया कोटेशन माँगें।`,
  });
}

/** Makes the order, and books its days at the workbench. Returns the order's id: for a second press, the same. */
export const acceptQuote = (
  ctx: Context,
  buyer: UserRow,
  id: string,
  { addressId }: AcceptRequest,
): Promise<string> =>
  inTransaction(ctx, async (ctx) => {
    // As at a checkout, so that erasing the account waits for this order.
    await lockCart(ctx, buyer.id);
    const standing = await lockQuote(ctx, buyer, id);
    const { commission, shop, step, ordered } = standing;
    if (ordered && step === 'deposit_due' && commission.shopperId === buyer.id) return ordered.parcel.orderId;
    checkMayAct('accept', buyer, standing);
    checkNotBlocked(await conversationFor(ctx, buyer.id, commission.conversationId));
    checkTakesPayments(ctx);
    const address = await postalAddress(ctx, buyer.id, addressId);
    const onlyWithin = sellsOnlyWithin(shop);
    if (onlyWithin !== null && onlyWithin !== address.state) throw notDeliverable(shop.name, onlyWithin);

    const order = await readOrder(
      ctx,
      await writeOrder(ctx, buyer.id, await priceQuote(ctx, standing, address)),
    );
    if (await findClosedShop(ctx, [shop.id]))
      throw new Refusal(409, 'shop_closed', {
        en: `${shop.name} is not taking orders`,
        hi: `${shop.name} में अभी ऑर्डर नहीं लिए जा रहे हैं`,
      });
    const piece = only(only(order.parcels).lines.filter(({ stage }) => stage === 'balance'));
    const finish = await reserveDays(ctx, shop.id, [{ lineId: piece.id, days: commission.workDays }]);
    if (finish > commission.readyBy) throw tooLate(standing, finish);
    await changeCommission(ctx, commission, { orderId: order.id });
    await tell(ctx, commission, 'shopper', 'accepted');
    return order.id;
  });
