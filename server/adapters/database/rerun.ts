import {
  Query,
  types as usualTypes,
  type Connection,
  type FieldDef,
  type QueryConfig,
  type QueryResult,
} from 'pg';
import { prepareValue } from 'pg/lib/utils';

export type Asked = QueryConfig & { rowMode?: 'array' };
type RawRow = (string | null)[];

/** What a prepared statement's first run on a connection showed of its rows. PostgreSQL refuses to run it with others. */
export interface Described {
  name: string;
  fields: FieldDef[];
  parsers: ((text: string) => unknown)[];
}

export const described = (name: string, { types = usualTypes }: Asked, fields: FieldDef[]): Described => ({
  name,
  fields,
  parsers: fields.map(
    ({ dataTypeID }) => types.getTypeParser(dataTypeID, 'text') as (text: string) => unknown,
  ),
});

/** pg has the columns described at every run, which for a short answer costs more than its rows do. This does not. */
export class Rerun extends Query {
  private readonly raw: RawRow[] = [];
  private readonly bound: ReturnType<typeof prepareValue>[];

  constructor(
    private readonly asked: Asked,
    private readonly statement: Described,
    values: unknown[],
  ) {
    super(asked.text);
    this.bound = values.map((value) => prepareValue(value));
  }

  override submit = (connection: Connection): void => {
    connection.bind({ statement: this.statement.name, values: this.bound }, true);
    connection.execute(null, true);
    connection.sync();
  };

  handleDataRow({ fields }: { fields: RawRow }): void {
    this.raw.push(fields);
  }

  /** Call it as soon as the statement is sent. */
  async answer(): Promise<QueryResult> {
    const result = await new Promise<QueryResult>((resolve, reject) =>
      this.on('end', resolve).on('error', reject),
    );
    const { fields, parsers } = this.statement;
    const rows = this.raw.map((raw) => raw.map((text, at) => (text === null ? null : parsers[at]?.(text))));
    const byName = (row: unknown[]) => Object.fromEntries(fields.map(({ name }, at) => [name, row[at]]));
    result.fields = fields;
    result.rows = this.asked.rowMode ? rows : rows.map(byName);
    return result;
  }
}
