import type { Database } from '../database/database';
import type { GatewayEvent } from '../gateway/gateway';

export interface JobData {
  refund: { refundId: string };
  gatewayEvent: { event: GatewayEvent };
  mail: { mailId: string };
  erasePicture: { file: string };
  importPictures: { productId: string };
}
export type JobName = keyof JobData;

export type Handler<Name extends JobName> = (data: JobData[Name], isLastTry: boolean) => Promise<void>;

export interface Jobs {
  /** Queues a job in the caller's transaction, so that it exists exactly if its cause does. */
  send<Name extends JobName>(db: Database, name: Name, data: JobData[Name]): Promise<void>;
  sendMany<Name extends JobName>(db: Database, name: Name, data: JobData[Name][]): Promise<void>;
  /** Runs the jobs that are due. One that throws is tried again later, so handlers must be safe to repeat. */
  runDue<Name extends JobName>(name: Name, handle: Handler<Name>, stop?: AbortSignal): Promise<void>;
  /** Queues again the jobs that a dead server held: the overdue ones or, where no other server can be running, all. */
  reclaim(which: 'overdue' | 'all'): Promise<void>;
  stop(): Promise<void>;
}
