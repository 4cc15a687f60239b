import {
  Column,
  getTableName,
  is,
  Param,
  Placeholder,
  SQL,
  sql,
  type DriverValueDecoder,
  type Query,
} from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Database } from './database';

export interface Builder<Result> {
  prepare(name: string): { getQuery(): Query; execute(): Promise<Result> };
}

/** What Drizzle's prepared query knows of its columns, and does not declare. */
interface Selection {
  fields?: { path: string[]; field: Column | SQL | SQL.Aliased }[];
  joinsNotNullableMap?: Record<string, boolean>;
}

export type Row = Record<string, unknown>;
type Run<Result> = (db: Database, values: unknown[]) => Promise<Result>;

/** A statement is kept for each length of its lists, or each set of columns, up to so many. */
const MOST_SHAPES = 40;
/** One with more values than this is large, and seldom comes again. */
const MOST_VALUES = 200;

function decoderOf(field: Column | SQL | SQL.Aliased): DriverValueDecoder<unknown, unknown> {
  if (is(field, Column)) return field;
  return ((is(field, SQL) ? field : field.sql) as unknown as { decoder: Column }).decoder;
}

/** As Drizzle's own, with all that depends only on the columns worked out beforehand. */
function rowReader({ fields = [], joinsNotNullableMap }: Selection): (raw: unknown[]) => Row {
  const groups = new Map<
    string | undefined,
    { key: string; at: number; decoder: ReturnType<typeof decoderOf> }[]
  >();
  const absentWith = new Map<string | undefined, number>();
  for (const [at, { path, field }] of fields.entries()) {
    const [group, key = ''] = path.length > 1 ? path : [undefined, ...path];
    if (path.length > 2) throw new Error(`${path.join('.')} is nested too deeply to be built once`);
    const mayLack = is(field, Column) && joinsNotNullableMap?.[getTableName(field.table)] === false;
    if (group && mayLack && !groups.has(group)) absentWith.set(group, at);
    groups.set(group, [...(groups.get(group) ?? []), { key, at, decoder: decoderOf(field) }]);
  }
  return (raw) => {
    const row: Row = {};
    for (const [group, columns] of groups) {
      const into: Row = group ? {} : row;
      for (const { key, at, decoder } of columns)
        into[key] = raw[at] === null ? null : decoder.mapFromDriverValue(raw[at]);
      if (group) row[group] = raw[absentWith.get(group) ?? -1] === null ? null : into;
    }
    return row;
  };
}

function filler(param: unknown): (values: unknown[]) => unknown {
  if (is(param, Placeholder)) return (values) => values[Number(param.name)];
  if (!is(param, Param) || !is(param.value, Placeholder)) return () => param;
  const at = Number(param.value.name);
  return (values) => (values[at] === null ? null : param.encoder.mapToDriverValue(values[at]));
}

function keep<Result>(builder: Builder<Result>): Run<Result> {
  const prepared = builder.prepare('');
  const { sql: text, params } = prepared.getQuery();
  const selection = prepared as Selection;
  const fillers = params.map(filler);
  const readRow = rowReader(selection);
  const read = selection.fields && ((rows: unknown[][]) => rows.map(readRow));
  return (db, values) => {
    const query = { sql: text, params: fillers.map((fill) => fill(values)) };
    return db._.session.prepareQuery(query, undefined, undefined, true, read).execute() as Promise<Result>;
  };
}

/** Returns a store of statements by their shape. `next` gives stand-ins, in the order that a run gives its values. */
export function keptStatements<Result>() {
  const kept = new LRUCache<string, Run<Result>>({ max: MOST_SHAPES });
  return (shape: string, build: (next: () => Placeholder) => Builder<Result>): Run<Result> => {
    const known = kept.get(shape);
    if (known) return known;
    let count = 0;
    const run = keep(build(() => sql.placeholder(String(count++))));
    if (count <= MOST_VALUES) kept.set(shape, run);
    return run;
  };
}
