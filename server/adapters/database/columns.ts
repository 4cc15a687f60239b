import type { Table } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { bigint, text, timestamp } from 'drizzle-orm/pg-core';

export const newId = (): string => randomBytes(10).toString('hex');

export const id = () => text().primaryKey().$defaultFn(newId);
export const paise = () => bigint({ mode: 'number' });
/** Has no default: every time comes from the market's clock. */
export const moment = () => timestamp({ withTimezone: true });
/** Keeps rows in the order they were written, even within one tick of the clock. */
export const sequence = () => bigint({ mode: 'number' }).generatedAlwaysAsIdentity();

/** To select only these. */
export const columnsOf = <Of extends Table, Name extends keyof Of>(table: Of, names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, table[name]])) as Pick<Of, Name>;
