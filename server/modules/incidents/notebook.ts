import type { Context } from '../../context';
import { incidents, type NewIncident } from './tables';

const MOST_WAITING = 1000;
const RETRY_MS = 5000;

export interface Notebook {
  note(incident: Omit<NewIncident, 'at'>): void;
  /** Writes what waits, if the database will take it. Never fails. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

/** The failure to note is often the database's own, so incidents wait in memory until it is back. */
export function openNotebook({ db, clock }: Context): Notebook {
  let waiting: NewIncident[] = [];
  let writing = Promise.resolve();

  async function write(): Promise<void> {
    const batch = [...waiting];
    if (batch.length === 0) return;
    await db.insert(incidents).values(batch).onConflictDoNothing();
    waiting = waiting.slice(batch.length);
  }

  let isDue = false;
  function flush(): Promise<void> {
    if (isDue) return writing;
    isDue = true;
    writing = writing
      .then(() => {
        isDue = false;
        return write();
      })
      .catch(() => undefined);
    return writing;
  }

  const retrying = setInterval(() => void flush(), RETRY_MS).unref();
  return {
    flush,
    note(incident) {
      if (waiting.length >= MOST_WAITING) return;
      waiting.push({ ...incident, at: clock.now() });
      void flush();
    },
    close() {
      clearInterval(retrying);
      return flush();
    },
  };
}
