import { cpus, totalmem } from 'node:os';
import { ask } from './databases';

/** To three figures, or as a whole number. */
export const figure = (value: number | undefined): string =>
  value === undefined || Number.isNaN(value)
    ? ''
    : (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString('en');

export const times = (value: number): string => (Number.isNaN(value) ? '' : `${value.toFixed(1)}×`);

/** As Markdown. */
export function printTable(head: string[], rows: string[][]): void {
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)));
  const line = (row: string[]) =>
    `| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`;
  console.log(['', ...[head, widths.map((width) => '-'.repeat(width)), ...rows].map(line), ''].join('\n'));
}

export async function machine(): Promise<string> {
  const [postgres] = await ask<{ version: string; fsync: string }>(
    `select split_part(current_setting('server_version'), ' ', 1) version, current_setting('fsync') fsync`,
  );
  return (
    `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `Node ${process.versions.node}, PostgreSQL ${postgres?.version} with fsync ${postgres?.fsync}`
  );
}
