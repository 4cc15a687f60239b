import { spawn } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { WEBPACK } from './lib/built.mjs';
import { freePort } from './lib/freePort.mjs';
import { ensureInstalled } from './lib/installed.mjs';
import { inProject } from './lib/run.mjs';

ensureInstalled();
if (existsSync(inProject('.env'))) process.loadEnvFile(inProject('.env'));

// Webpack takes the public port and serves the client's files. It hands every other request to the real server.
const port = process.env.PORT || '3000';
const serverPort = String(await freePort());
const shared = { ...process.env, NODE_ENV: 'development', CLIENT_DIR: inProject('.cache', 'client') };

mkdirSync(inProject('.cache', 'client', 'assets'), { recursive: true });

const server = spawn(
  process.execPath,
  ['--watch', '--watch-preserve-output', '--require', 'ts-node/register', 'server/main.ts'],
  {
    cwd: inProject(),
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { PUBLIC_URL: `http://127.0.0.1:${port}`, ...shared, HOST: '127.0.0.1', PORT: serverPort },
  },
);
// The address to open is Webpack's, not the one behind it.
createInterface(server.stdout).on('line', (line) =>
  console.log(line.replace(`127.0.0.1:${serverPort}`, `127.0.0.1:${port}`)),
);

const webpack = spawn(process.execPath, [...WEBPACK, 'serve', '--config-name', 'client'], {
  cwd: inProject(),
  stdio: 'inherit',
  env: { ...shared, PORT: port, SERVER_PORT: serverPort },
});

const children = [server, webpack];
const stop = () => children.forEach((child) => child.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
for (const child of children) {
  child.on('exit', (code) => {
    process.exitCode ||= code ?? 0;
    stop();
  });
}
