import { sumOf } from '../../contract/money';
import { STOCK } from './founding';
import type { Stored } from './records';
import type { Purchase, Shopping } from './shopper';

type Problems = (string | false | undefined)[];

export const statusDue = ({ isCancelled }: Purchase): string => (isCancelled ? 'cancelled' : 'confirmed');
export const refundDue = ({ isCancelled, order }: Purchase): number => (isCancelled ? order.total : 0);

export function stockDue({ purchases }: Shopping, piece: string): number {
  const kept = purchases.filter(({ isCancelled }) => !isCancelled);
  const lines = kept.flatMap(({ order }) => order.parcels.flatMap(({ lines }) => lines));
  return STOCK - sumOf(lines, ({ productId, quantity }) => (productId === piece ? quantity : 0));
}

function ofOrders({ purchases }: Shopping, stored: Stored): Problems {
  const told = new Set(purchases.map(({ order }) => order.id));
  return [
    ...stored.orders.map(({ id, number }) => !told.has(id) && `Order ${number} is one too many`),
    ...purchases.map((purchase) => {
      const { id, number } = purchase.order;
      const status = stored.orders.find((order) => order.id === id)?.status ?? 'lost';
      return status !== statusDue(purchase) && `Order ${number} is ${status}, and not ${statusDue(purchase)}`;
    }),
  ];
}

function ofMoney({ market: { razorpay }, purchases }: Shopping, stored: Stored): Problems {
  return purchases.flatMap((purchase) => {
    const { order, paymentId, toldPaidAt = Infinity } = purchase;
    const taken = razorpay.payments.find(({ id }) => id === paymentId);
    const booked = stored.payments.filter(({ orderId }) => orderId === order.id);
    const [first] = booked;
    const sent = sumOf(razorpay.refunds, (refund) => (refund.payment_id === paymentId ? refund.amount : 0));
    const refunded = sumOf(stored.refunds, ({ orderId, status, amount }) =>
      orderId === order.id && status === 'processed' ? amount : 0,
    );
    const due = refundDue(purchase);
    const isRight = first?.applied && first.paymentId === paymentId && first.amount === taken?.amount;
    return [
      booked.length !== (taken ? 1 : 0) && `has ${booked.length} payments in the books`,
      first && !isRight && 'has another payment in the books than at the gateway',
      taken && taken.amount !== order.total && `was charged ${taken.amount} paise`,
      razorpay.orders.filter(({ receipt }) => receipt.endsWith(order.id)).length > 1 &&
        'is at the gateway twice',
      // A webhook would quietly bring back a payment that was lost.
      first && Math.floor(first.at) > toldPaidAt && 'had its payment stored after the buyer was told of it',
      sent !== due && `was refunded ${sent} paise at the gateway, and not ${due}`,
      refunded !== due && `was refunded ${refunded} paise in the books, and not ${due}`,
    ].map((problem) => problem && `Order ${order.number} ${problem}`);
  });
}

const ofStock = (shopping: Shopping, stored: Stored): Problems =>
  stored.stock.map(({ id, stock }) => {
    const due = stockDue(shopping, id);
    return stock !== due && `Piece ${id} has ${stock} in stock, and not ${due}`;
  });

function ofLetters({ market: { mail }, purchases }: Shopping, stored: Stored): Problems {
  const arrived = new Set(mail.received.map(({ messageId }) => messageId.slice(1).split('@')[0]));
  const lettersOn = (subject: string) =>
    new Set(mail.received.filter((letter) => letter.subject === subject).map(({ messageId }) => messageId))
      .size;
  return [
    ...stored.letters.map(
      ({ id, status }) =>
        (status !== 'sent' || !arrived.has(id)) &&
        `Letter ${id} is ${status}, and ${arrived.has(id) ? 'came' : 'never came'}`,
    ),
    ...purchases.map(({ order: { number, parcels } }) => {
      const [toBuyer, toShops] = [`Your order ${number} is confirmed`, `You have a new order: ${number}`].map(
        lettersOn,
      );
      const isRight = toBuyer === 1 && toShops === parcels.length;
      return (
        !isRight &&
        `Order ${number} was announced in ${toBuyer} letters to its buyer, and ${toShops} to shops`
      );
    }),
  ];
}

/** Holds what shoppers were told, what the gateway did and what the mail server got against the database. */
export const audit = (shopping: Shopping, stored: Stored): string[] =>
  [ofOrders, ofMoney, ofStock, ofLetters]
    .flatMap((check) => check(shopping, stored))
    .filter((problem) => typeof problem === 'string');
