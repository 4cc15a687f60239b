import { Client, type QueryConfig } from 'pg';

/** Each costs every connection some memory in PostgreSQL, so a statement earns its name by being repeated. */
const MOST_NAMED = 600;
const MOST_COUNTED = 5000;
const USES_TO_EARN = 3;
const LONGEST = 8000;

const names = new Map<string, string>();
const uses = new Map<string, number>();

function nameOf(text: string): string | undefined {
  if (names.has(text) || names.size >= MOST_NAMED || text.length > LONGEST) return names.get(text);
  if (uses.size >= MOST_COUNTED) uses.clear();
  const used = (uses.get(text) ?? 0) + 1;
  uses.set(text, used);
  if (used >= USES_TO_EARN) names.set(text, `karigar_${names.size}`);
  return names.get(text);
}

type Send = (query: string | QueryConfig, values?: unknown, ...rest: unknown[]) => never;

/** Names Drizzle's repeated statements. PostgreSQL then parses each once for a connection, and may keep its plan. */
export class PreparingClient extends Client {
  override query(query: unknown, values?: unknown, ...rest: unknown[]): never {
    // Statements that are asked for together leave in one write.
    const { stream } = this.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const asked = query as string | QueryConfig;
    // Text without values may hold several statements, which cannot be prepared.
    const mayName = typeof asked === 'object' && !asked.name && Array.isArray(values) && values.length > 0;
    return (super.query as Send)(mayName ? { ...asked, name: nameOf(asked.text) } : asked, values, ...rest);
  }
}
