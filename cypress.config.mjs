import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { defineConfig } from 'cypress';
import { readCode } from './cypress/support/readCode.mjs';

/** Runs the `karigar` command beside the market that starts empty. */
const karigarBeside =
  ({ projectRoot, env }) =>
  ({ args, input }) =>
    execFileSync(process.execPath, [path.join(projectRoot, 'dist', 'server.js'), ...args], {
      cwd: env.newMarketFolder,
      env: { DEMO: 'false' },
      input,
      encoding: 'utf8',
    });

export default defineConfig({
  viewportWidth: 1440,
  viewportHeight: 900,
  // A test that passes at its second try has found something.
  retries: 0,
  defaultCommandTimeout: 45_000,
  requestTimeout: 45_000,
  // Cypress drops the Content-Security-Policy unless told to keep it, and the shop must work under it.
  experimentalCspAllowList: ['default-src', 'script-src'],
  // The header is sticky, and would cover whatever is scrolled to the top.
  scrollBehavior: 'center',
  // The shop has no frame-busting code, and Cypress would search every script of every page for it.
  modifyObstructiveCode: false,
  screenshotOnRunFailure: true,
  screenshotsFolder: '.cache/cypress',
  e2e: {
    setupNodeEvents: (on, config) => on('task', { karigar: karigarBeside(config), readCode }),
  },
});
