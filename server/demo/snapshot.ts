import { randomUUID } from 'node:crypto';
import { referenceOf } from '../../contract/references';
import type { Snapshot } from '../../contract/wire/support';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import { addToCart } from '../modules/cart/cart';
import { incidents } from '../modules/incidents/tables';
import { reportProblem } from '../modules/tickets/snapshots';
import type { Buyer, Ware } from './trade';

/** A report of an empty cart. Its snapshot shows a request that failed, a piece added, and a session that ran out. */
export async function reportEmptyCart(
  ctx: Context,
  clock: MovableClock,
  { user }: Buyer,
  { card }: Ware,
): Promise<void> {
  const snapshot: Snapshot = {
    ...{ build: 'demo data', browser: 'Demo data', route: '/help', crash: '', steps: [], failures: [] },
    state: { auth: { status: 'signedIn', user: { id: user.id, name: '•1', email: '•2', role: 'user' } } },
  };
  let route = `/product/${card.id}`;
  function step(seconds: number, type: string, payload?: unknown, meta?: object): void {
    clock.advance(seconds * 1000);
    const action = { type, payload, meta };
    snapshot.steps.push({ action, route, at: clock.now().toISOString() });
  }
  const toast = (message: string, tone: string) =>
    step(0, 'toast/toastAdded', { id: randomUUID(), message, tone, open: true });

  const piece = { productId: card.id, variantId: card.variants[0]?.id };
  function add(seconds: number, outcome: 'fulfilled' | 'rejected', answer: object): void {
    const arg = { type: 'mutation', endpointName: 'addToCart', originalArgs: piece, track: false };
    const meta = { arg, requestId: randomUUID() };
    step(seconds, 'api/executeMutation/pending', undefined, { ...meta, requestStatus: 'pending' });
    step(0, 'cart/itemAdded', { ...piece, requestId: meta.requestId });
    const ended = { requestStatus: outcome, rejectedWithValue: outcome === 'rejected' };
    step(1, `api/executeMutation/${outcome}`, answer, { ...meta, ...ended });
  }
  function fail(status: number, code: string, requestId: string): void {
    const at = clock.now().toISOString();
    snapshot.failures.push({ request: 'POST /api/cart/add', status, code, requestId, at });
  }

  const id = randomUUID();
  const failure = { status: 500, code: 'server_error' };
  const message = `Something went wrong on our side. Please try again. (Reference ${referenceOf(id)})`;
  step(0, 'preferences/pieceViewed', card.id);
  add(40, 'rejected', { ...failure, message });
  fail(failure.status, failure.code, id);
  toast(message, 'error');
  await ctx.db.insert(incidents).values({
    ...{ ...failure, id, reference: referenceOf(id), userId: user.id, at: clock.now() },
    ...{ route: 'POST /api/cart/add', cause: 'Demo data: an invented failure' },
  });

  add(12, 'fulfilled', { cart: await addToCart(ctx, user.id, piece) });
  toast('Item added to cart', 'success');

  add(1500, 'rejected', { status: 401, code: 'unauthenticated', message: 'Please sign in to continue' });
  fail(401, 'unauthenticated', randomUUID());
  step(0, 'auth/sessionExpired');
  step(0, 'auth/userChanged', null);
  step(0, 'api/resetApiState');
  toast('Your session has ended. Please sign in again.', 'info');
  route = '/help';
  step(25, 'cart/drawerOpened');
  step(6, 'cart/drawerClosed');

  clock.advance(60_000);
  const typed = {
    ...user,
    message: 'My cart is empty. I put a piece in it half an hour ago, and now it has gone.',
  };
  await reportProblem(ctx, null, { ...typed, snapshot }, 'en');
}
