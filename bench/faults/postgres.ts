import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { ask } from '../lib/databases';

const DEBIAN = '/usr/lib/postgresql';

export interface Postgres {
  url: string;
  isRunning(): boolean;
  start(): Promise<void>;
  /** `immediate` writes no checkpoint, so the next start recovers as from a crash. */
  stop(mode: 'fast' | 'immediate'): Promise<void>;
  /** Its connections stay open and nothing answers, as when its machine has gone. Returns the thaw. */
  freeze(): Promise<() => void>;
}

/** Debian keeps the server's programs off the PATH. */
function programOf(name: string): string {
  const [newest] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return newest ? path.join(DEBIAN, newest, 'bin', name) : name;
}

/** initdb refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch (error) {
      // A worker may have ended since it was listed.
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }
}

/** A new cluster in `folder`, which syncs to disk as PostgreSQL does by default. */
export async function startPostgres(folder: string, logs: string, port: number): Promise<Postgres> {
  const as = owner();
  for (const made of [folder, logs]) {
    mkdirSync(made);
    if (as) chownSync(made, as.uid, as.gid);
  }
  const how = { ...as, cwd: logs };
  const run = async (name: string, ...args: string[]) =>
    void (await promisify(execFile)(programOf(name), ['-D', folder, ...args], how));
  const pidFile = path.join(folder, 'postmaster.pid');
  const [password, passwordFile] = [randomUUID(), path.join(logs, 'password')];
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run('pg_ctl', 'start', '-l', path.join(logs, 'postgres.log'), '-o', options);
  const isRunning = () => spawnSync(programOf('pg_ctl'), ['-D', folder, 'status'], how).status === 0;

  writeFileSync(passwordFile, password);
  const access = ['--username=postgres', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
  await run('initdb', ...access, '--encoding=UTF8', '--locale=C.UTF-8');
  let thaw = () => {};
  process.prependListener('exit', () => {
    thaw();
    if (isRunning()) spawnSync(programOf('pg_ctl'), ['-D', folder, 'stop', '-m', 'immediate'], how);
  });
  await start();

  return {
    ...{ url, start, isRunning },
    stop: (mode) => run('pg_ctl', 'stop', '-m', mode),
    async freeze() {
      const others = await ask<{ pid: number }>(
        'select pid from pg_stat_activity where pid <> pg_backend_pid()',
        url,
      );
      const pids = [parseInt(readFileSync(pidFile, 'utf8')), ...others.map(({ pid }) => pid)];
      signal(pids, 'SIGSTOP');
      thaw = () => {
        signal(pids, 'SIGCONT');
        thaw = () => {};
      };
      return thaw;
    },
  };
}
