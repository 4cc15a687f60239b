import { setImmediate } from 'node:timers/promises';
import { DAY } from '../../contract/calendar';
import type { ProductCard } from '../../contract/wire/catalog';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import type { UserRow } from '../modules/accounts/tables';
import { addToCart } from '../modules/cart/cart';
import { updateProduct } from '../modules/catalog/editing';
import { placeOrder } from '../modules/orders/placing';
import { requestMove } from '../modules/orders/requestedMoves';
import { payInDemo, startPayment, verifyPayment } from '../modules/payments/payments';
import { respond, writeReview } from '../modules/reviews/reviews';
import { seeded } from './art/seeded';
import type { DemoWorkshop } from './types';

export interface Buyer {
  user: UserRow;
  addressId: string;
}

export interface Ware {
  card: ProductCard;
  maker: UserRow;
  /** What is left to say of this maker's goods, shared by all their pieces so that no review repeats. */
  reviews: DemoWorkshop['reviews'];
}

export const TRADING_DAYS = 120;
const CARRIERS = ['India Post', 'Delhivery', 'Blue Dart', 'DTDC'];

const ANSWERS: Record<number, string> = {
  3: 'Thank you for telling us plainly. I have read this out in the workshop, and we will take more care.',
  4: 'Thank you for writing. It helps us to hear how a piece does once it has left our hands.',
};

const random = seeded('trade');

/** The maker first adds the piece that is about to sell, so the shop opens with the stock it was listed with. */
async function makeAndChoose(ctx: Context, buyer: Buyer, { card, maker }: Ware): Promise<void> {
  const chosen = random.pick(card.variants);
  const variants = card.variants.map((variant) => ({
    ...variant,
    stockWas: 0,
    stock: Number(variant === chosen),
  }));
  await updateProduct(ctx, maker, card.id, { variants });
  await addToCart(ctx, buyer.user.id, { productId: card.id, variantId: chosen.id });
}

export async function payWhatIsDue(ctx: Context, buyerId: string, orderId: string): Promise<void> {
  const { gatewayOrderId } = await startPayment(ctx, buyerId, orderId);
  const payment = await payInDemo(ctx, buyerId, { gatewayOrderId, outcome: 'success' });
  await verifyPayment(ctx, buyerId, { orderId, gatewayOrderId, ...payment });
}

export async function buy(ctx: Context, buyer: Buyer, wares: Ware[]): Promise<string> {
  const { id } = buyer.user;
  for (const ware of wares) await makeAndChoose(ctx, buyer, ware);
  const paymentMethod = random.between(0, 1) < 0.75 ? 'online' : 'cod';
  const orderId = await placeOrder(ctx, id, { addressId: buyer.addressId, paymentMethod });
  if (paymentMethod === 'online') await payWhatIsDue(ctx, id, orderId);
  return orderId;
}

/** Some months of orders and reviews, made through the real services, so that every figure shown is a true sum. */
export async function trade(
  ctx: Context,
  clock: MovableClock,
  today: Date,
  buyers: Buyer[],
  wares: Ware[],
  orders: number,
): Promise<void> {
  const reviewed = new Set<string>();

  async function order(daysAgo: number, buyer: Buyer, basket: Ware[]): Promise<void> {
    const placedAt = today.getTime() - daysAgo * DAY;
    const comes = (daysLater: number) => {
      clock.set(new Date(placedAt + daysLater * DAY));
      return daysLater < daysAgo;
    };
    comes(0);
    await setImmediate();
    const orderId = await buy(ctx, buyer, basket);
    for (const { card, maker, reviews } of basket) {
      const shipped = (card.leadDays ?? 1) + random.between(0.6, 1.6);
      if (!comes(shipped)) continue;
      const trackingNumber = `DEMO${random.whole(1e8, 1e9 - 1)}`;
      await requestMove(ctx, maker, orderId, {
        status: 'shipped',
        carrier: random.pick(CARRIERS),
        trackingNumber,
      });
      if (!comes(shipped + random.between(4, 5.5))) continue;
      await requestMove(ctx, maker, orderId, { status: 'delivered' });
      const key = buyer.user.id + card.id;
      // The demo's shopper is left a piece to review.
      const isLeft = buyer === buyers[0] && daysAgo < TRADING_DAYS / 2;
      const review = comes(shipped + 7) && !isLeft && !reviewed.has(key) && reviews.shift();
      const reviewId = review && (await writeReview(ctx, buyer.user, { productId: card.id, ...review }));
      const answer = review && ANSWERS[review.rating];
      if (reviewId && answer && comes(shipped + 8)) await respond(ctx, maker, reviewId, answer);
      reviewed.add(key);
    }
  }

  const [demoShopper, ...others] = buyers;
  const [first, second] = wares;
  if (!demoShopper || !first || !second) return;
  for (let count = orders; count > 0; count--) {
    // Squaring favours each workshop's leading pieces, as real sales do.
    const pick = () => wares[Math.floor(random.between(0, 1) ** 2 * wares.length)] ?? first;
    const [one, another] = [pick(), pick()];
    const basket = count % 3 === 0 && one.maker !== another.maker ? [one, another] : [one];
    await order(
      (count / orders) * TRADING_DAYS,
      count % 40 === 0 ? demoShopper : random.pick(others),
      basket,
    );
  }
  // Each demo account opens on something to follow, or to ship.
  await order(3.1, demoShopper, [random.pick(wares.filter(({ card }) => !card.leadDays))]);
  await order(0.3, random.pick(others), [first, second]);
}
