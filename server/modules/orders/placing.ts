import { and, eq } from 'drizzle-orm';
import { parcelTotal } from '../../../contract/money';
import type { OrderRequest } from '../../../contract/requests/orders';
import { builtOnce, insertBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import { newId } from '../../adapters/database/columns';
import { inTransaction, together, type Context } from '../../context';
import { cartChanged, priceChanged, withdrawn } from '../../refusals';
import { findClosedShop } from '../artisans/shops';
import { emptyOutCart, lockCart } from '../cart/cart';
import { takeStock } from '../catalog/stock';
import { issueInvoice } from '../documents/issuing';
import { marketSettings } from '../market/marketSettings';
import { promiseDates } from '../workbench/promising';
import { announce } from './letters';
import { priceCart, type PricedOrder } from './pricing';
import { addToHistory, byArtisan, readOrder } from './records';
import { orderLines, orders, parcels } from './tables';

const addOrder = insertBuiltOnce(orders);
const addParcels = insertBuiltOnce(parcels);
const addLines = insertBuiltOnce(orderLines);

export async function writeOrder(
  ctx: Context,
  buyerId: string,
  order: PricedOrder,
  idempotencyKey?: string,
): Promise<string> {
  const { parcels: priced, ...terms } = order;
  const { paymentMethod } = terms;
  const now = ctx.clock.now();
  const start =
    paymentMethod === 'cod'
      ? { status: 'confirmed' as const, confirmedAt: now }
      : {
          status: 'pending_payment' as const,
          expiresAt: new Date(now.getTime() + (await marketSettings(ctx)).orderExpirySeconds * 1000),
        };

  const orderId = newId();
  const packed = priced.map((parcel) => ({
    ...parcel,
    ...start,
    id: newId(),
    orderId,
    cost: parcelTotal(parcel),
  }));
  const lines = packed.flatMap(({ id, lines }) =>
    lines.map((line) => ({ ...line, id: newId(), parcelId: id })),
  );
  const placed = { status: start.status, by: 'buyer' as const, userId: buyerId, at: now };
  await together(ctx, ({ db }) => [
    addOrder(db, { ...terms, id: orderId, buyerId, idempotencyKey, createdAt: now, ...start }),
    addParcels(db, ...packed),
    addLines(db, ...lines),
    addToHistory(db, ...packed.map(({ id }) => ({ ...placed, parcelId: id }))),
  ]);
  return orderId;
}

const placedWith = builtOnce((db, buyerId: Given<string>, key: Given<string>) =>
  db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.buyerId, buyerId), eq(orders.idempotencyKey, key))),
);

const summary = (lines: { id: string; quantity: number }[]): string =>
  lines
    .map(({ id, quantity }) => `${quantity} ${id}`)
    .sort()
    .join();

/** Turns the cart into an order and holds its stock. Returns the order's id: for a repeated key, the first one's. */
export const placeOrder = (
  ctx: Context,
  buyerId: string,
  request: OrderRequest,
  idempotencyKey?: string,
): Promise<string> =>
  inTransaction(ctx, async (ctx) => {
    const [, [placed]] = await together(ctx, (ctx) => [
      lockCart(ctx, buyerId),
      idempotencyKey ? placedWith(ctx.db, buyerId, idempotencyKey) : [],
    ]);
    if (placed) return placed.id;

    const priced = await priceCart(ctx, buyerId, request);
    const { expectedTotal = priced.total } = request;
    if (expectedTotal !== priced.total) throw priceChanged(expectedTotal, priced.total);

    const lines = priced.parcels.flatMap((parcel) => parcel.lines);
    if (request.expectedLines && summary(request.expectedLines) !== summary(lines)) throw cartChanged();

    await takeStock(
      ctx,
      lines.flatMap(({ stockId, quantity, title }) => (stockId ? { stockId, quantity, title } : [])),
    );
    const orderId = await writeOrder(ctx, buyerId, priced, idempotencyKey || undefined);
    const order = await readOrder(ctx, orderId);
    await promiseDates(ctx, order, request);
    // A shop may have closed since the cart was priced. From here on, the parcel's key makes closing wait.
    const shopIds = order.parcels.map(({ artisanId }) => artisanId);
    const [closed] = await together(ctx, (ctx) => [findClosedShop(ctx, shopIds), emptyOutCart(ctx, buyerId)]);
    if (closed) throw withdrawn(closed.name);
    if (order.status === 'confirmed') {
      for (const parcel of byArtisan(order.parcels)) await issueInvoice(ctx, order, parcel);
      await announce(ctx, order, order.parcels, { status: 'confirmed', by: 'buyer' });
    }
    return order.id;
  });
