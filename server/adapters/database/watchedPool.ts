import { setTimeout as sleep } from 'node:timers/promises';
import { Client, DatabaseError, Pool, type PoolClient, type PoolConfig } from 'pg';
import type { Logger } from 'pino';
import { DatabaseAway, noteLostDatabase } from '../outages';

/** Time is counted in ticks, so that a pause of this process is not taken for the database's silence. */
const TICK_MS = 1000;
const TICKS = { beforeDoubt: 2, forAnswer: 5 };

const tick = (): Promise<void> => sleep(TICK_MS, undefined, { ref: false });

type Connected = (error: Error | undefined, client: PoolClient | undefined, done: () => void) => void;

/**
 * A database whose machine has gone closes no connection, and TCP takes a quarter of an hour to give up. No time limit
 * suits every statement, so when one is slow this asks whether the database answers at all, and ends the wait if not.
 */
export class WatchedPool extends Pool {
  /** The ticks for which each has been in use. */
  private readonly busy = new Map<PoolClient, number>();
  private isSilent = false;

  constructor(
    config: PoolConfig,
    private readonly logger: Logger,
  ) {
    super({ ...config, keepAlive: true, keepAliveInitialDelayMillis: 10_000 });
    // Unheard, either event would end the process when the database restarts.
    this.on('error', () => undefined);
    this.on('connect', (client) =>
      client.on('error', (error) => {
        noteLostDatabase(error);
        logger.warn({ reason: error.message }, 'lost a database connection');
      }),
    );
    this.on('acquire', (client) => this.busy.set(client, 0));
    this.on('release', (_error, client) => this.busy.delete(client));
    void this.watch();
  }

  override connect(): Promise<PoolClient>;
  override connect(connected: Connected): void;
  override connect(connected?: Connected): Promise<PoolClient> | void {
    if (!connected)
      return new Promise((resolve, reject) =>
        this.connect((error, client) => (client ? resolve(client) : reject(error))),
      );
    const fail = (error: Error) => connected(error, undefined, () => undefined);
    if (this.isSilent) return fail(new DatabaseAway('The database does not answer'));
    super.connect((cause: NodeJS.ErrnoException | undefined, client, done) =>
      cause ? fail(new DatabaseAway(cause.message || cause.code, { cause })) : connected(cause, client, done),
    );
  }

  /** A refusal from PostgreSQL is an answer too. */
  private async doesAnswer(): Promise<boolean> {
    const probe = new Client({ connectionString: this.options.connectionString }).on(
      'error',
      () => undefined,
    );
    let answered: boolean | undefined;
    probe.connect().then(
      () => {
        answered = true;
        return probe.end();
      },
      (error: unknown) => (answered ??= error instanceof DatabaseError),
    );
    for (let ticks = 0; ticks < TICKS.forAnswer && answered === undefined; ticks++) await tick();
    probe.connection.stream.destroy();
    return answered === true;
  }

  private async watch(): Promise<void> {
    while (!this.ended) {
      await tick();
      for (const [client, ticks] of this.busy) this.busy.set(client, ticks + 1);
      if (!this.isSilent && Math.max(...this.busy.values()) <= TICKS.beforeDoubt) continue;
      const wasSilent = this.isSilent;
      this.isSilent = !(await this.doesAnswer());
      if (this.isSilent !== wasSilent)
        this.logger.warn(wasSilent ? 'the database answers again' : 'the database does not answer');
      for (const client of this.busy.keys()) {
        if (this.isSilent) client.connection.stream.destroy(new DatabaseAway('The database does not answer'));
        else this.busy.set(client, 0);
      }
    }
  }
}
