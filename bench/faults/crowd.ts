import { setTimeout as sleep } from 'node:timers/promises';
import { headersOf } from '../lib/razorpay';
import { until } from '../lib/until';
import { ok } from '../lib/visitor';
import { chance } from '../market/chance';
import type { Market } from './market';
import { visit, type Purchase, type Shopping } from './shopper';
import { Traffic } from './traffic';

const LONGEST_PAUSE = 800;

/** The shoppers, who buy until they are told to leave, and the gateway, which sends its webhooks to the end. */
export class Crowd implements Shopping {
  readonly traffic: Traffic;
  readonly purchases: Purchase[] = [];
  /** Rejects when anybody gets an answer that is plainly wrong. */
  readonly failed: Promise<never>;
  /** Left out of the crowd, for a scenario's own use. */
  readonly bystander: Purchase['buyer'];
  areWebhooksLost = false;
  private isLeaving = false;
  private isOver = false;
  private readonly shopping: Promise<unknown>;

  constructor(
    readonly market: Market,
    seed: string,
  ) {
    const [bystander, ...shoppers] = market.shoppers;
    if (!bystander) throw new Error('The market has no shoppers');
    this.bystander = bystander;
    this.traffic = new Traffic(market.address);
    this.shopping = Promise.all(shoppers.map((buyer) => this.keepBuying(buyer, seed)));
    this.failed = Promise.all([this.shopping, this.sendWebhooks()]).then(() => new Promise<never>(() => {}));
  }

  private async keepBuying(buyer: Purchase['buyer'], seed: string): Promise<void> {
    const random = chance(`${seed} ${buyer.email}`);
    while (!this.isLeaving) {
      await visit(this, buyer, random);
      await sleep(random.whole(0, LONGEST_PAUSE));
    }
  }

  private async sendWebhooks(): Promise<void> {
    const { razorpay } = this.market;
    while (!this.isOver) {
      if (!this.areWebhooksLost)
        for (const refund of razorpay.refunds)
          if (refund.status === 'pending') razorpay.endRefund(refund, 'processed');
      const [webhook] = razorpay.events;
      if (!webhook) await sleep(50);
      else if (!this.areWebhooksLost) {
        const sent = { body: webhook.body, headers: headersOf(razorpay, webhook) };
        ok(await this.traffic.insist(undefined, '/payments/razorpay/webhook', sent));
      }
      if (webhook) razorpay.events.shift();
    }
  }

  /** Waits for so many more orders. */
  async places(count: number): Promise<void> {
    const wanted = this.purchases.length + count;
    await until(`${count} more orders`, () => this.purchases.length >= wanted, { everyMs: 20 });
  }

  /** Waits for a moment at which the server is changing something for somebody. */
  isWriting(): Promise<void> {
    return until('a request', () => this.traffic.writesInFlight > 0, { everyMs: 1 });
  }

  /** Each ends the visit that they are on. */
  async leave(): Promise<void> {
    this.isLeaving = true;
    let haveLeft = false;
    void this.shopping.then(() => (haveLeft = true)).catch(() => undefined);
    await until('the shoppers to finish', () => haveLeft);
  }

  end(): void {
    this.isLeaving = this.isOver = true;
    this.traffic.end();
  }
}
