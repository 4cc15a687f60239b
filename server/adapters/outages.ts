/** The database cannot be asked, or was lost before it answered. What it was asked to do may have been done. */
export class DatabaseAway extends Error {
  override name = 'DatabaseAway';
}

const FULL = ['ENOSPC', 'EDQUOT', '53100'];
/** PostgreSQL is stopping, has crashed or is starting. */
const AWAY = /^57P0[123]$/;
/** pg has no code for these. */
const CONNECTION_LOST = /^(Connection terminated|Client has encountered a connection error)/;

const losses = new WeakSet<Error>();

/** A socket's error does not say whose socket it was. */
export const noteLostDatabase = (error: Error): void => void losses.add(error);

/** Tells the troubles that an operator mends, and that pass, from a fault in the code. */
export function outageOf(error: unknown): 'database' | 'disk' | undefined {
  if (typeof error !== 'object' || !error) return undefined;
  const { code = '', message, cause } = error as NodeJS.ErrnoException;
  if (error instanceof DatabaseAway || losses.has(error as Error)) return 'database';
  if (FULL.includes(code)) return 'disk';
  return AWAY.test(code) || CONNECTION_LOST.test(message) ? 'database' : outageOf(cause);
}
