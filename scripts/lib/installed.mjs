import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { checkNodeVersion } from './nodeVersion.mjs';
import { fail, inProject } from './run.mjs';

/** @typedef {{ version: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Package */

/** @type {(...place: string[]) => { version?: string, packages?: Record<string, Package> }} */
const jsonAt = (...place) =>
  existsSync(inProject(...place)) ? JSON.parse(readFileSync(inProject(...place), 'utf8')) : {};

/** @type {(withTools: boolean) => boolean} */
function isInstalled(withTools) {
  // npm writes this file last, so an install that was cut short has none.
  const installed = jsonAt('node_modules', '.package-lock.json').packages;
  if (!installed) return false;
  return Object.entries(jsonAt('package-lock.json').packages ?? {})
    .filter(
      ([place, { dev, optional, devOptional }]) => place && !optional && !devOptional && (withTools || !dev),
    )
    .every(([place, { version }]) => (installed[place] ?? jsonAt(place, 'package.json')).version === version);
}

/**
 * Installs what the lockfile lists, unless it is there.
 * @param {{ withTools?: boolean }} [needs] Serving a finished build needs no build or test tools.
 */
export function ensureInstalled({ withTools = true } = {}) {
  checkNodeVersion();
  if (isInstalled(withTools)) return;

  console.log('Installing packages (a minute or two, once)…');
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    shell: true,
    cwd: inProject(),
    stdio: 'inherit',
    env: { ...process.env, CYPRESS_INSTALL_BINARY: '0' },
  });
  if (status !== 0) fail('The packages could not be installed. npm gives the reason above.');
}
