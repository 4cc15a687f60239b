import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../lib/until';
import type { Market, Needs } from '../market';
import type { Scenario, Stage } from '../scenario';
import { placeOrder, startPaying } from '../shopper';
import { CUT_OFF, REFUSED } from '../traffic';

const STOPS = 5;
const SECONDS = { prompt: 8, bounded: 28 };

async function holdConnection({ ports }: Market, sent: string): Promise<Socket> {
  const socket = connect(ports.server, '127.0.0.1').on('error', () => undefined);
  await once(socket, 'connect');
  socket.resume().write(sent);
  return socket;
}

async function secondsToStop({ server }: Market, most: number): Promise<number> {
  const began = Date.now();
  const code = await server.signal('SIGTERM');
  const seconds = (Date.now() - began) / 1000;
  if (code !== 0 || seconds > most)
    throw new Error(`The server stopped in ${seconds} s, with exit code ${code}`);
  return seconds;
}

/** The signal comes while a payment waits for a slow gateway, and while two connections are open and idle. */
async function stopDuringPayment({ market, crowd, random }: Stage): Promise<number> {
  const { razorpay } = market;
  const purchase = await placeOrder(crowd, crowd.bystander, random, 'online');
  const pay = await startPaying(crowd, purchase);
  await holdConnection(market, '');
  await holdConnection(market, 'GET /api/health HTTP/1.1\r\nHost: market\r\n\r\n');

  razorpay.spoilAll({ before: () => sleep(1000) });
  const verifying = crowd.traffic.attempt(crowd.bystander.token, '/payments/verify', { body: pay() });
  await until(
    'the payment to reach the gateway',
    () => razorpay.calls.some(({ id }) => id === purchase.paymentId),
    { everyMs: 5 },
  );
  await sleep(random.whole(0, 500));
  const seconds = await secondsToStop(market, SECONDS.prompt);
  razorpay.spoilAll();
  if ((await verifying)?.status !== 200) throw new Error('A payment in flight did not get its answer');
  purchase.toldPaidAt = Date.now();
  return seconds;
}

export const stops = (database: Needs['database']): Scenario => ({
  database,
  // A request that leaves just as its idle connection closes is cut off unread, with any HTTP server.
  troubles: [REFUSED, CUT_OFF],
  async play(stage) {
    const { market, crowd } = stage;
    let slowest = 0;
    for (let stop = 0; stop < STOPS; stop++) {
      slowest = Math.max(slowest, await stopDuringPayment(stage));
      await market.server.start();
      await crowd.places(5);
    }

    const head = 'POST /api/auth/signin HTTP/1.1\r\nHost: market\r\nContent-Type: application/json';
    await holdConnection(market, `${head}\r\nContent-Length: 100\r\n\r\n{`);
    await crowd.places(1);
    const bounded = await secondsToStop(market, SECONDS.bounded);
    await market.server.start();
    return `${STOPS} stops took ${slowest.toFixed(1)} s at most, and one with a request that never ends ${bounded.toFixed(1)} s`;
  },
});
