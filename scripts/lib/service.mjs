import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail } from './run.mjs';

/** A folder that is removed when the script ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'karigar-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/**
 * Starts a program in `folder`, Node unless another is named, and waits until `readyAt` answers. Returns its stop.
 * @param {string} name
 * @param {{ program?: string, args: string[], folder: string, env: Record<string, string>, readyAt: string, quiet?: boolean }} how
 *   A quiet one's output is shown only if it does not start.
 * @returns {Promise<((signal?: NodeJS.Signals) => Promise<void>) & { pid?: number }>}
 */
export async function startService(
  name,
  { program = process.execPath, args, folder, env, readyAt, quiet = false },
) {
  // A pipe would fill up while the script is blocked in the tests.
  const log = path.join(folder, 'output.log');
  const output = quiet ? openSync(log, 'w') : 'inherit';
  const child = spawn(program, args, {
    cwd: folder,
    stdio: ['ignore', output, output],
    env: { ...process.env, ...env },
  });
  child.on('error', ({ message }) =>
    fail(`${name} did not start (${message}). Is it installed, and on the PATH?`),
  );
  const stopped = once(child, 'exit');
  process.prependListener('exit', () => child.kill('SIGKILL'));

  while (!(await fetch(readyAt).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode !== null)
      fail(`${quiet ? readFileSync(log, 'utf8') : ''}${name} did not start.`);
    await sleep(250);
  }
  /** @type {(signal?: NodeJS.Signals) => Promise<void>} */
  const stop = async (signal) => {
    child.kill(signal);
    await stopped;
  };
  return Object.assign(stop, { pid: child.pid });
}
