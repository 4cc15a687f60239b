import { Client } from 'pg';

function serverUrl(): string {
  const url = process.env.BENCH_DATABASE_URL;
  if (url) return url;
  throw new Error(
    'Set BENCH_DATABASE_URL to a PostgreSQL user who may create databases: postgres://user@127.0.0.1/postgres',
  );
}

export function urlOf(database: string): string {
  const url = new URL(serverUrl());
  url.pathname = database;
  return url.href;
}

export async function ask<Row extends object>(text: string, url = serverUrl()): Promise<Row[]> {
  const client = new Client(url);
  await client.connect();
  return (await client.query<Row>(text).finally(() => client.end())).rows;
}

export const dropDatabase = (name: string): Promise<unknown> =>
  ask(`drop database if exists ${name} with (force)`);

export async function copyDatabase(from: string, to: string): Promise<void> {
  await dropDatabase(to);
  await ask(`create database ${to} template ${from}`);
}

/** Fills it only if an earlier run has not. It gets its name last, so that half of one is never taken for whole. */
export async function keptDatabase(name: string, fill: (url: string) => Promise<void>): Promise<string> {
  if ((await ask(`select from pg_database where datname = '${name}'`)).length > 0) return name;
  const unfinished = `${name}_unfinished`;
  await copyDatabase('template0', unfinished);
  await fill(urlOf(unfinished));
  await ask(`alter database ${unfinished} rename to ${name}`);
  return name;
}
