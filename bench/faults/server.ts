import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inProject } from '../../scripts/lib/run.mjs';
import { until } from '../lib/until';

const SERVER = inProject('dist', 'server.js');

export interface Server {
  start(): Promise<void>;
  /** Resolves once it has ended, with its exit code. Throws if it had ended by itself. */
  signal(name: NodeJS.Signals): Promise<number | null>;
  isRunning(): boolean;
  /** What `karigar verify` says if it fails. */
  verify(): Promise<string | undefined>;
}

/** The built server, which can be started again and again on one market. */
export function builtServer(address: string, settings: Record<string, string>, log: string): Server {
  const how = { cwd: path.dirname(log), env: { PATH: process.env.PATH, ...settings } };
  let child: ChildProcess | undefined;
  process.prependListener('exit', () => child?.kill('SIGKILL'));
  const isRunning = () => child?.exitCode === null && child.signalCode === null;

  function running(): ChildProcess {
    if (child && isRunning()) return child;
    throw new Error(`The server ended by itself. Its last words:\n${readFileSync(log, 'utf8').slice(-2000)}`);
  }

  return {
    isRunning,
    async start() {
      const output = openSync(log, 'a');
      child = spawn(process.execPath, [SERVER], { ...how, stdio: ['ignore', output, output] });
      closeSync(output);
      const isOpen = async () =>
        running() &&
        (await fetch(`${address}/api/health`, { signal: AbortSignal.timeout(30_000) }).catch(() => null))
          ?.ok === true;
      await until('the server to start', isOpen, { everyMs: 50 });
    },
    async signal(name) {
      const server = running();
      server.kill(name);
      await once(server, 'exit', { signal: AbortSignal.timeout(60_000) }).catch(() => {
        throw new Error(`The server still ran a minute after ${name}`);
      });
      return server.exitCode;
    },
    async verify() {
      const command = spawn(process.execPath, [SERVER, 'verify'], {
        ...how,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      let said = '';
      command.stderr.on('data', (text: Buffer) => (said += text.toString()));
      await once(command, 'close');
      return command.exitCode === 0 ? undefined : `karigar verify: ${said.trim()}`;
    },
  };
}
