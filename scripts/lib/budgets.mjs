import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';

/** Bytes of JavaScript, under brotli, that a page may load: its own chunk, the entry and the words. */
const PAGE_BUDGETS = [
  { page: 'home', words: 'en', most: 183_000 },
  { page: 'product', words: 'en', most: 183_000 },
  { page: 'home', words: 'hi', most: 183_000 },
  { page: 'product', words: 'hi', most: 183_000 },
  { page: 'shop', words: 'en', most: 220_000 },
  { page: 'artisan', words: 'en', most: 215_000 },
];

/** For any one file but the entry. The data grid and the charts come near it. */
const CHUNK_BUDGET = 130_000;

/**
 * Says what, in a built client, weighs more than it may.
 * @param {string} folder
 * @returns {string[]}
 */
export function overBudget(folder) {
  /** @type {Record<string, string[]>} */
  const chunks = JSON.parse(readFileSync(path.join(folder, 'chunks.json'), 'utf8'));
  /** @type {(file: string) => number} */
  const weightOf = (file) => statSync(path.join(folder, `${file}.br`)).size;
  const inline = brotliCompressSync(readFileSync(path.join(folder, 'first.js'))).length;

  const pages = PAGE_BUDGETS.map(({ page, words, most }) => {
    const files = ['main', `words-${words}`, page].flatMap((name) => {
      if (!chunks[name]) throw new Error(`The build has no chunk named ${name}`);
      return chunks[name];
    });
    return {
      what: `The ${page} page (${words})`,
      most,
      bytes: files.reduce((sum, file) => sum + weightOf(file), inline),
    };
  });
  const files = readdirSync(path.join(folder, 'assets'))
    .map((name) => `assets/${name}`)
    .filter((file) => file.endsWith('.js') && !chunks.main?.includes(file))
    .map((file) => ({ what: file, most: CHUNK_BUDGET, bytes: weightOf(file) }));
  return [...pages, ...files]
    .filter(({ bytes, most }) => bytes > most)
    .map(({ what, bytes, most }) => `${what} loads ${bytes} bytes of JavaScript, and may load ${most}.`);
}
