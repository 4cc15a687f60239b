import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './lib/built.mjs';
import { freePort } from './lib/freePort.mjs';
import { fail, inProject } from './lib/run.mjs';
import { scratchFolder, startService } from './lib/service.mjs';

// Installs Karigar outside the checkout, from `npm pack` or with --git from the last commit, and uses it there.

const SAMPLE = inProject('server/testing/samples/format-1-migration-23');
const facts = JSON.parse(readFileSync(`${SAMPLE}.json`, 'utf8'));
const folder = scratchFolder();
const port = process.env.PORT ?? String(await freePort());
const address = `http://127.0.0.1:${port}`;

// Whatever market this shell is set up for must stay out of it.
const settings = readFileSync(inProject('.env.example'), 'utf8').match(/(?<=^#)[A-Z\d_]+(?==)/gm) ?? [];
const env = {
  ...Object.fromEntries(settings.map((name) => [name, ''])),
  PORT: port,
  CYPRESS_INSTALL_BINARY: '0',
};

/** @type {(words: string[], expected?: number, cwd?: string) => string} */
function run(words, expected = 0, cwd = folder) {
  console.log(`$ ${words.join(' ')}`);
  const [program = '', ...args] = words;
  const ended = spawnSync(program, args, { cwd, encoding: 'utf8', env: { ...process.env, ...env } });
  const output = `${ended.stdout}${ended.stderr}`;
  if (ended.status !== expected) fail(`${output}It ended with ${ended.error ?? ended.status}.`);
  return output;
}

/** @type {(words: string[], expected?: number) => string} */
const karigar = (words, expected) => run(['npx', '--no', '--', 'karigar', ...words], expected);

function install() {
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true }');
  let source = `git+${pathToFileURL(inProject())}#${run(['git', 'rev-parse', 'HEAD'], 0, inProject()).trim()}`;
  if (!process.argv.includes('--git')) {
    ensureBuilt();
    run(['npm', 'pack', '--pack-destination', folder], 0, inProject());
    source = `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  }
  run(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source]);
}

/** A package that is missing would otherwise show only when its rare route is first called. */
function checkDependencies() {
  const installed = path.join(folder, 'node_modules', 'karigar');
  const { dependencies } = JSON.parse(readFileSync(path.join(installed, 'package.json'), 'utf8'));
  const bundle = readFileSync(path.join(installed, 'dist', 'server.js'), 'utf8');
  const required = [...bundle.matchAll(/\brequire\("((?:@[\w-]+\/)?[\w.:-]+)/g)].map(([, name = '']) => name);
  assert(required.includes('fastify'), 'The bundle’s imports could not be read');
  assert.deepEqual(
    required.filter((name) => !isBuiltin(name) && !dependencies[name]),
    [],
  );
  for (const tool of ['webpack', 'typescript', 'react', 'jest'])
    assert(!existsSync(path.join(folder, 'node_modules', tool)), `${tool} was installed`);
}

/** @type {(route: string, request?: RequestInit) => Promise<Response>} */
async function ask(route, request) {
  const answer = await fetch(address + route, request);
  if (!answer.ok) fail(`${route} answered ${answer.status}: ${await answer.text()}`);
  return answer;
}

async function checkPages() {
  const page = await (await ask(`/product/${facts.piece.id}`)).text();
  assert.match(page, new RegExp(`<h1[^>]*>${facts.piece.title}`));
  for (const setting of ['"analyticsId":"G-PACKAGE1"', '"projectId":"packaged"', `"apiUrl":"${address}"`])
    assert(page.includes(setting), `The page lacks ${setting}`);
  const assets = new Set(page.match(/\/assets\/[\w.-]+/g));
  assert(assets.size > 0, 'The page names no script');
  for (const asset of assets) await (await ask(asset)).arrayBuffer();
}

/** These need files beside the bundle: the fonts, and the scripts of two threads. */
async function checkStudio() {
  const signIn = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(facts.artisan),
  };
  const headers = { authorization: `Bearer ${(await (await ask('/api/auth/signin', signIn)).json()).token}` };
  /** @type {(route: string, field: string, bytes: Buffer) => Promise<Response>} */
  function upload(route, field, bytes) {
    const body = new FormData();
    body.set(field, new Blob([new Uint8Array(bytes)]), 'upload');
    return ask(route, { method: 'POST', headers, body });
  }

  const { order } = await (await ask(`/api/orders/${facts.delivered.id}`, { headers })).json();
  const invoice = await ask(`/api/documents/${order.parcels[0].documents[0].id}`, { headers });
  assert.match(await invoice.text(), /^%PDF.*NotoSansDevanagari/s);

  await upload(
    '/api/images/upload',
    'image',
    readFileSync(inProject('server/modules/images/testing/sideways.heic')),
  );

  const { default: writeWorkbook } = await import('write-excel-file/node');
  const rows = [
    ['title', 'description', 'category', 'price'],
    ['Packed bowl', 'Glazed.', 'pottery', '450'],
  ];
  const report = await upload('/api/products/import', 'file', await writeWorkbook(rows).toBuffer());
  assert.match(await report.text(), /Packed bowl/);
}

install();
checkDependencies();
const help = karigar(['--help']);
for (const command of ['start', 'admin', 'doctor', 'verify', 'backup', 'restore'])
  assert.match(help, new RegExp(`^  ${command} `, 'm'));
karigar(['restore', `${SAMPLE}.tar.gz`]);

const stop = await startService('The installed market', {
  program: path.join(folder, 'node_modules', '.bin', 'karigar'),
  args: [],
  folder,
  env: {
    ...env,
    ...{ GA_MEASUREMENT_ID: 'G-PACKAGE1', API_URL: address },
    ...{ FIREBASE_API_KEY: 'a-key', FIREBASE_PROJECT_ID: 'packaged' },
  },
  readyAt: `${address}/api/health`,
  quiet: true,
});
await checkPages();
await checkStudio();
assert.match(karigar(['backup']), /2 pictures/);
assert.match(karigar(['doctor'], 1), /BLOCKS +Mail.*ok +Backup/s);
karigar(['verify']);
await stop();
console.log(`The package works on Node ${process.version}.`);
