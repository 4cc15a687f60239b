import type { Context } from '../../context';
import { endDueCuts } from '../catalog/cuts';
import { runClaimClocks } from '../claims/moves';
import { runCommissionClocks } from '../commissions/clocks';
import { tellOfUnreadMessages } from '../conversations/letters';
import { assumeArrivals } from '../orders/arrival';
import { expireUnpaidOrders } from '../payments/sweeps';
import { watchPromises } from '../workbench/warnings';

interface Deadline {
  task: string;
  /** Between two rounds. */
  seconds: number;
  /** One server does a round for all. */
  isInTurns?: boolean;
  work(ctx: Context, stop?: AbortSignal): Promise<void>;
}

/** What the trade does when a time has passed. It runs in the background, and at once when a demo's clock is moved. */
export const DEADLINES: Deadline[] = [
  { task: 'expiry', seconds: 2, work: expireUnpaidOrders },
  { task: 'price cuts', seconds: 10, work: (ctx) => endDueCuts(ctx) },
  { task: 'arrivals', seconds: 60, isInTurns: true, work: assumeArrivals },
  { task: 'promises', seconds: 300, isInTurns: true, work: watchPromises },
  { task: 'claims', seconds: 10, work: runClaimClocks },
  { task: 'unanswered commissions', seconds: 60, isInTurns: true, work: runCommissionClocks },
  { task: 'unread messages', seconds: 30, work: tellOfUnreadMessages },
];
