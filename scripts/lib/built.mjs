import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { overBudget } from './budgets.mjs';
import { ensureInstalled } from './installed.mjs';
import { fail, inProject, runNode } from './run.mjs';

const SOURCE_FOLDERS = ['src', 'contract', 'server', 'public'];
const SOURCE_FILES = [
  'package.json',
  'package-lock.json',
  'webpack.config.ts',
  '.swcrc',
  'scripts/lib/fontCut.mjs',
];
const STAMP = inProject('dist', 'built-from');

/** Newer Nodes try to read the configuration themselves, and warn, before webpack hands it to ts-node. */
export const WEBPACK = [
  '--disable-warning=MODULE_TYPELESS_PACKAGE_JSON',
  inProject('node_modules', 'webpack', 'bin', 'webpack.js'),
];

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name}`)
    .filter((file) => statSync(inProject(file)).isFile())
    .sort();

/** @returns {string} */
function sourceHash() {
  const hash = createHash('sha256');
  const files = [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(filesIn)].filter(
    (file) => !/\.test\.|testing[\\/]/.test(file),
  );
  for (const file of files) hash.update(file).update(readFileSync(inProject(file)));
  return hash.digest('hex');
}

/** A minifier can write JavaScript that does not parse, and still report success. */
function checkChunksParse() {
  for (const file of filesIn('dist/client').filter((name) => name.endsWith('.js'))) {
    new Script(readFileSync(inProject(file), 'utf8'), { filename: file });
  }
}

/** Builds the client and the server, unless dist/ was made from this very source. */
export function ensureBuilt() {
  const hash = sourceHash();
  const isCurrent = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash;
  ensureInstalled({ withTools: !isCurrent });
  if (isCurrent) return;

  console.log('Building the shop (a minute or two)…');
  rmSync(STAMP, { force: true });
  const progress = process.stderr.isTTY ? ['--progress'] : [];
  if (runNode([...WEBPACK, ...progress], { NODE_ENV: 'production' }) !== 0)
    fail('The build failed. The reason is above.');
  checkChunksParse();
  const excesses = overBudget(inProject('dist', 'client'));
  if (excesses.length > 0) fail([...excesses, 'docs/pages.md says how to lighten a page.'].join('\n'));
  writeFileSync(STAMP, hash);
}
