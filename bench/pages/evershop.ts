import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../scripts/lib/freePort.mjs';
import { inProject } from '../../scripts/lib/run.mjs';
import { ask, copyDatabase, urlOf } from '../lib/databases';
import { compressingProxy } from './proxy';

export const EVERSHOP_DATABASE = 'bench_pages_evershop';

export const inPages = (...parts: string[]): string => inProject('bench', 'pages', ...parts);
const inPackage = (...parts: string[]) =>
  inPages('node_modules', '@evershop', 'evershop', 'dist', 'bin', ...parts);

function run(what: string, command: string, env: NodeJS.ProcessEnv): void {
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    cwd: inPages(),
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${stdout}${stderr}\nEverShop could not be ${what}.`);
}

/** It takes its database as parts, not as a URL. */
function environmentFor(port: number, address: string): NodeJS.ProcessEnv {
  const url = new URL(urlOf(EVERSHOP_DATABASE));
  return {
    ...process.env,
    ...{ DB_HOST: url.searchParams.get('host') ?? url.hostname, DB_PORT: url.port || '5432' },
    ...{ DB_USER: decodeURIComponent(url.username), DB_PASSWORD: decodeURIComponent(url.password) },
    ...{ DB_NAME: EVERSHOP_DATABASE, PORT: String(port), EVERSHOP_HOME_URL: address },
  };
}

function install(env: NodeJS.ProcessEnv): void {
  for (const folder of ['media', 'public']) mkdirSync(inPages(folder), { recursive: true });
  if (!existsSync(inPackage())) {
    console.log('Installing EverShop and Lighthouse, once…');
    run('installed', 'npm ci --ignore-scripts --no-audit --no-fund', env);
  }
  if (!existsSync(inPages('.evershop', 'build'))) {
    console.log('Building EverShop, once (some minutes)…');
    run('built', 'npx evershop build', env);
  }
}

/** Its own sample products, without the pictures that they would fetch from the web. */
function seed(env: NodeJS.ProcessEnv): void {
  const file = inPackage('seed', 'data', 'products.json');
  const products = JSON.parse(readFileSync(file, 'utf8')) as object[];
  writeFileSync(file, JSON.stringify(products.map((product) => ({ ...product, images: [] }))));
  run('seeded', 'npx evershop seed --attributes --categories --collections --products', env);
}

async function start(port: number, env: NodeJS.ProcessEnv): Promise<void> {
  // In a group of its own, because it starts helpers that would outlive it.
  const shop = spawn(process.execPath, [inPackage('evershop.js'), 'start'], {
    cwd: inPages(),
    env,
    stdio: 'ignore',
    detached: true,
  });
  process.on('exit', () => shop.pid && shop.exitCode === null && process.kill(-shop.pid, 'SIGKILL'));
  while (!(await fetch(`http://127.0.0.1:${port}/`).catch(() => null))) {
    if (shop.exitCode !== null) throw new Error('EverShop did not start. bench/pages/.log may say why.');
    await sleep(500);
  }
}

/** Opens a new shop, and gives one of its products this picture. Returns the addresses of its two pages. */
export async function openEverShop(picture: Buffer): Promise<{ home: string; product: string }> {
  const port = await freePort();
  const address = await compressingProxy(port);
  const env = environmentFor(port, address);
  await copyDatabase('template0', EVERSHOP_DATABASE);
  install(env);
  await start(port, env);
  seed(env);
  writeFileSync(inPages('media', 'piece.webp'), picture);
  const [product] = await ask<{ url_key: string }>(
    `with pictured as (
       insert into product_image (product_image_product_id, origin_image, is_main)
       select min(product_id), '/assets/piece.webp', true from product returning product_image_product_id id)
     select url_key from product_description join pictured on id = product_description_product_id`,
    urlOf(EVERSHOP_DATABASE),
  );
  return { home: `${address}/`, product: await productPage(address, product?.url_key) };
}

/** A helper process of the shop writes each product's address, a moment after the product. */
async function productPage(address: string, key = ''): Promise<string> {
  for (let tries = 0; tries < 120; tries += 1) {
    const paths = await ask<{ request_path: string }>(
      'select request_path from url_rewrite',
      urlOf(EVERSHOP_DATABASE),
    );
    const found = paths.find(({ request_path }) => request_path.endsWith(`/${key}`));
    if (found) return address + found.request_path;
    await sleep(500);
  }
  throw new Error(`EverShop gave its product "${key}" no address.`);
}
