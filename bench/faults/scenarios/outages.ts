import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../lib/until';
import type { Scenario, Stage } from '../scenario';
import { bringProof, cancel, placeOrder, startPaying } from '../shopper';

const GATEWAY_DOWN = '503 gateway_unavailable';
const DOWN_FOR = 5000;

/** One buyer pays and is never heard of again, and another cancels a paid order, while the gateway's API is down. */
async function throughOutage(stage: Stage, goDown: () => unknown, comeBack: () => unknown): Promise<void> {
  const { crowd, random } = stage;
  const { traffic, bystander } = crowd;
  const order = () => placeOrder(crowd, bystander, random, 'online');
  const [unheard, cancelled] = [await order(), await order()];
  await bringProof(crowd, cancelled, (await startPaying(crowd, cancelled))());
  const pay = await startPaying(crowd, unheard);

  crowd.areWebhooksLost = true;
  await goDown();
  await cancel(crowd, cancelled);
  const verifying = traffic.attempt(bystander.token, '/payments/verify', { body: pay() });
  await Promise.all([placeOrder(crowd, bystander, random, 'cod'), sleep(DOWN_FOR)]);
  if (await verifying) throw new Error('A payment was answered for without the gateway');
  await comeBack();
  crowd.areWebhooksLost = false;
  await crowd.places(5);
}

export const gatewayDown: Scenario = {
  database: 'postgres',
  troubles: [GATEWAY_DOWN],
  async play(stage) {
    const { razorpay } = stage.market;
    const mend = () => razorpay.spoilAll();
    razorpay.spoil('POST /payments/:id/refund', { drop: true }, { hang: true }, { drop: true });
    razorpay.spoil('POST /orders', { drop: true }, { hang: true });
    await throughOutage(stage, () => razorpay.spoilAll({ hang: true }), mend);
    await throughOutage(stage, () => razorpay.spoilAll({ status: 502 }), mend);
    await throughOutage(stage, razorpay.close, razorpay.reopen);
    return 'The gateway hung, answered 502 and refused connections, and lost its webhooks meanwhile';
  },
};

export const mailDown: Scenario = {
  database: 'embedded',
  isMailUnpooled: true,
  troubles: [],
  async play({ market: { mail, ports }, crowd }) {
    await until('a letter', () => mail.received.length > 0);
    await mail.close();
    await Promise.all([crowd.places(10), sleep(DOWN_FOR)]);

    const callers: Socket[] = [];
    const silent = createServer((socket) => callers.push(socket.on('error', () => undefined)));
    await once(silent.listen(ports.mail, '127.0.0.1'), 'listening');
    await until('the market to give up on a silent mail server, and call again', () => callers.length > 1);
    for (const socket of callers) socket.destroy();
    await once(silent.close(), 'close');
    await mail.open(ports.mail);
    return 'The mail server refused connections, and then took them and said nothing';
  },
};
