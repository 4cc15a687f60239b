import { createReadStream } from 'node:fs';
import { entriesOf, type Entry } from '../../adapters/archive';
import { standingOf } from '../../adapters/database/migrations';
import { CannotStart } from '../../cannotStart';
import {
  FORMAT,
  MANIFEST,
  manifestShape,
  SUMMARY,
  summaryShape,
  type Contents,
  type Manifest,
} from './format';

export type Part =
  | { kind: 'rows'; table: string; json: string }
  | { kind: 'jobs'; json: string }
  | { kind: 'picture'; key: string; bytes: Buffer };

const PART = /^(?:tables\/(?<table>.+)\/\d+\.json|jobs\/\d+\.json|pictures\/(?<key>\d+-[\w.-]+))$/;

const jsonIn = async (entry: Entry): Promise<unknown> => JSON.parse((await entry.read()).toString());

async function manifestIn(entry: Entry, file: string): Promise<Manifest> {
  const written = (await jsonIn(entry)) as Partial<Manifest>;
  if (Number(written.format) > FORMAT || standingOf(Number(written.level)) === 'newer') {
    throw new CannotStart(
      `${file} was made by a newer Karigar (${written.version}). Restore it with that version, or a later one.`,
    );
  }
  const manifest = manifestShape.validateSync(written);
  if (standingOf(manifest.level) === 'unknown')
    throw new CannotStart(`${file} was made by a Karigar whose migrations this one does not have.`);
  return manifest;
}

async function partIn(entry: Entry): Promise<Part> {
  const named = PART.exec(entry.name)?.groups;
  if (!named) throw new Error(`${entry.name} does not belong in it`);
  const bytes = await entry.read();
  if (named.key) return { kind: 'picture', key: named.key, bytes };
  const json = bytes.toString();
  return named.table ? { kind: 'rows', table: named.table, json } : { kind: 'jobs', json };
}

function refusalOf(file: string, error: NodeJS.ErrnoException, hasBegun: boolean): CannotStart {
  if (error instanceof CannotStart) return error;
  if (error.syscall) return new CannotStart(`Cannot read ${file}: ${error.message}`);
  if (error.code === 'Z_BUF_ERROR' || error.message === 'Unexpected end of data')
    return new CannotStart(`${file} is cut short. Copy it again, or use another backup.`);
  const isGzip = error.code === 'Z_DATA_ERROR' && error.message !== 'incorrect header check';
  return new CannotStart(
    hasBegun || isGzip
      ? `${file} is damaged (${error.message}). Copy it again, or use another backup.`
      : `${file} is not a Karigar backup.`,
  );
}

/** Gives a backup's parts in their order, and ends only if the whole file was sound. */
export async function* partsOf(file: string): AsyncGenerator<Part, Contents> {
  const read: Partial<Contents> = {};
  let entries = 0;
  try {
    for await (const entry of entriesOf(createReadStream(file))) {
      if (!read.manifest) {
        if (entry.name !== MANIFEST) break;
        read.manifest = await manifestIn(entry, file);
      } else if (entry.name === SUMMARY) {
        read.summary = summaryShape.validateSync(await jsonIn(entry));
      } else {
        entries++;
        yield await partIn(entry);
      }
    }
    const { manifest, summary } = read;
    if (!manifest || summary?.entries !== entries) throw new Error('some of its parts are missing');
    return { manifest, summary };
  } catch (error) {
    throw refusalOf(file, error as Error, read.manifest !== undefined);
  }
}

/** Reads a backup to its end, and says what it holds. */
export async function checkBackup(file: string): Promise<Contents> {
  for (const parts = partsOf(file); ;) {
    const next = await parts.next();
    if (next.done) return next.value;
  }
}
