import { setTimeout as sleep } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { CannotStart } from '../../cannotStart';
import type { DatabaseAway } from '../outages';
import { startEngine } from './engine';

/** Looking for room costs nothing, while a start that fails holds up the process for seconds. */
const PAUSE_MS = { forRoom: 500, afterFailure: 30_000 };

export type Engine = Pick<PGlite, 'query' | 'exec' | 'transaction' | 'close'>;

/** The embedded database, which is opened anew if it halts, and so recovers from its log as after a crash. */
export async function openReviving(folder: string, log?: Logger): Promise<Engine> {
  const closing = new AbortController();
  const { signal } = closing;
  let engine: PGlite | DatabaseAway;
  let reviving: Promise<void> | undefined;

  async function revive(): Promise<void> {
    let pause = PAUSE_MS.forRoom;
    while (await sleep(pause, true, { signal }).catch(() => false)) {
      try {
        engine = await startEngine(folder, halted);
        return log?.warn('the embedded database is open again');
      } catch (err) {
        if (err instanceof CannotStart) continue;
        log?.error({ err }, 'the embedded database could not be opened again');
        pause = PAUSE_MS.afterFailure;
      }
    }
  }

  function halted(why: DatabaseAway): void {
    log?.error(
      { err: why.cause },
      'the embedded database has halted, and opens again once its disk has room',
    );
    engine = why;
    reviving = revive();
  }

  function running(): PGlite {
    if (engine instanceof Error) throw engine;
    return engine;
  }

  engine = await startEngine(folder, halted);
  return {
    query: async (text, values, options) => running().query(text, values, options),
    exec: async (text, options) => running().exec(text, options),
    transaction: async (work) => running().transaction(work),
    async close() {
      closing.abort();
      await reviving;
      if (!(engine instanceof Error)) await engine.close();
    },
  };
}
