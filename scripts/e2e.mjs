import path from 'node:path';
import { ensureBuilt } from './lib/built.mjs';
import { startEmulator } from './lib/emulator.mjs';
import { freePort } from './lib/freePort.mjs';
import { ensureInstalled } from './lib/installed.mjs';
import { fail, inProject, runNode } from './lib/run.mjs';
import { scratchFolder, startService } from './lib/service.mjs';
import { stagingDemo } from './lib/staging.mjs';

/** It needs an empty market, and the `karigar` command beside that. */
const LOCAL_ONLY = 'cypress/e2e/journeys/newMarket.cy.ts';

/** @typedef {{ demo: string, env?: Record<string, string>, stop?(): Promise<unknown> }} Stage */

/** @type {(name: string, env: Record<string, string>) => Promise<{ address: string, folder: string, stop(): Promise<void> }>} */
async function startMarket(name, env) {
  // Started from an empty folder, the server finds no .env, and so no real database.
  const folder = scratchFolder();
  const port = String(await freePort());
  const address = `http://127.0.0.1:${port}`;
  const stop = await startService(name, {
    args: [inProject('dist', 'server.js')],
    readyAt: `${address}/api/health`,
    folder,
    env: {
      ...{ HOST: '127.0.0.1', PORT: port, DATA_DIR: '', RATE_LIMIT: 'off', LOG_LEVEL: 'warn' },
      ...{ DATABASE_URL: '', SMTP_URL: '', FIREBASE_API_KEY: '', FIREBASE_PROJECT_ID: '' },
      ...env,
    },
  });
  return { address, folder, stop };
}

/** @type {(env?: Record<string, string>) => ReturnType<typeof startMarket>} */
function startDemo(env) {
  // Runs that name one folder share one demo shop, and only the first waits for it to be made.
  const kept = process.env.E2E_DATA_DIR ? path.resolve(process.env.E2E_DATA_DIR) : '';
  return startMarket('The demo shop', { DEMO: 'true', DATA_DIR: kept, ...env });
}

/** @returns {Promise<Stage>} */
async function ownMarkets() {
  const [demo, empty] = await Promise.all([startDemo(), startMarket('The empty market', { DEMO: 'false' })]);
  return {
    demo: demo.address,
    env: { CYPRESS_newMarket: empty.address, CYPRESS_newMarketFolder: empty.folder },
    stop: () => Promise.all([demo.stop(), empty.stop()]),
  };
}

/** @returns {Promise<Stage>} */
async function demoWithFirebase() {
  const emulator = await startEmulator();
  const demo = await startDemo(emulator.settings);
  return {
    demo: demo.address,
    env: { CYPRESS_SPEC_PATTERN: 'cypress/firebase/*.cy.ts', CYPRESS_emulator: emulator.host },
    stop: () => Promise.all([demo.stop(), emulator.stop()]),
  };
}

/** @type {(address: string) => Promise<Stage>} */
async function staging(address) {
  const demo = await stagingDemo(address);
  console.log(`Running on ${demo}. Left out, because it needs a market of its own: ${LOCAL_ONLY}`);
  return { demo, env: { CYPRESS_EXCLUDE_SPEC_PATTERN: LOCAL_ONLY } };
}

const given = process.argv.slice(2);
const withFirebase = given.includes('--firebase');
const command = given[0] === 'open' ? ['open', '--e2e'] : ['run'];
const options = given.filter((arg, at) => arg !== '--firebase' && !(at === 0 && arg === command[0]));
const { E2E_BASE_URL } = process.env;
if (E2E_BASE_URL && withFirebase) fail('The Firebase specs need a demo of their own. Unset E2E_BASE_URL.');

const elsewhere = E2E_BASE_URL ? await staging(E2E_BASE_URL) : null;
ensureInstalled();
if (!elsewhere) ensureBuilt();
const cypress = inProject('node_modules', 'cypress', 'bin', 'cypress');
// Cypress skips the download by itself when it has its binary.
if (!process.env.CYPRESS_RUN_BINARY && runNode([cypress, 'install']) !== 0)
  fail('Cypress could not be installed.');

const { demo, env, stop } = elsewhere ?? (await (withFirebase ? demoWithFirebase() : ownMarkets()));
process.exitCode = runNode([cypress, ...command, ...options], {
  CYPRESS_BASE_URL: demo,
  CYPRESS_demo: demo,
  CYPRESS_CRASH_REPORTS: '0',
  ...env,
});
await stop?.();
