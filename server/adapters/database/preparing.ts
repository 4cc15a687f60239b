import { Client, type QueryResult } from 'pg';
import { described, Rerun, type Asked, type Described } from './rerun';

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

type Send = (query: unknown, values?: unknown, ...rest: unknown[]) => never;
type Callback = (error: unknown, result?: QueryResult) => void;

/** Names Drizzle's repeated statements. PostgreSQL then parses each once for a connection, and may keep its plan. */
export class PreparingClient extends Client {
  private readonly prepared = new Map<string, Described>();

  override query(query: unknown, values?: unknown, callback?: unknown): never {
    // Statements that are asked for together leave in one write.
    const { stream } = this.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());

    const asked = query as string | Asked;
    // Text with neither values nor selected columns may hold several statements, which cannot be prepared.
    const isOne = typeof asked === 'object' && Array.isArray(values) && (values.length > 0 || asked.rowMode);
    const name = isOne && !asked.name && nameOf(asked.text);
    if (!name) return (super.query as Send)(asked, values, callback);

    const answer = this.runAs(name, asked, values);
    if (!callback) return answer as never;
    const tell = callback as Callback;
    return void answer.then((result) => tell(null, result), tell) as never;
  }

  private async runAs(name: string, asked: Asked, values: unknown[]): Promise<QueryResult> {
    const statement = this.prepared.get(name);
    if (!statement) {
      const result = await super.query({ ...asked, name }, values);
      this.prepared.set(name, described(name, asked, result.fields));
      return result;
    }
    return super.query(new Rerun(asked, statement, values)).answer();
  }
}
