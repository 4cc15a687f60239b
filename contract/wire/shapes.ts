import { Type, type Static, type TSchema } from '@sinclair/typebox';
import type { Role } from '../roles';

export const Text = Type.String();
export const Count = Type.Integer();
export const Paise = Type.Integer({ description: 'In paise' });
export const Moment = Type.String({ description: 'ISO 8601, in UTC' });
export const Day = Type.String({ description: 'Like 2026-12-25, in India' });

// Unions would compile to `anyOf`, which makes the serialiser validate every value.
export const Nullable = <T extends TSchema>(schema: T) =>
  Type.Unsafe<Static<T> | null>({ ...schema, nullable: true });
export const OneOf = <const T extends string>(values: readonly T[]) =>
  Type.Unsafe<T>({ type: 'string', enum: values });

export const Page = <T extends TSchema>(item: T) =>
  Type.Object({ items: Type.Array(item), total: Count, page: Count, pageSize: Count });
export interface Page<T> {
  items: T[];
  total: number;
  page: number;
  pageSize: number;
}

export const Done = Type.Object({ ok: Type.Boolean() });

export const DateRange = Type.Object({ from: Day, to: Day });
export type DateRange = Static<typeof DateRange>;

export interface ErrorBody {
  error: string;
  code: string;
  fields?: Record<string, string>;
  /** With `role_mismatch`, the role that the account has. */
  role?: Role;
  /** With a failure of the server's own. `error` ends with it too. */
  reference?: string;
}
