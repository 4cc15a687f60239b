import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import type { Drawer } from '../../../contract/drawing';
import type { Language } from '../../../contract/languages';

/** What the build leaves for drawing pages. */
export interface BuiltClient {
  /** The page, without its scripts and its stylesheet. */
  template: string;
  fontRules: string;
  /** The small fonts that nearly every page is set in. */
  firstFonts: string[];
  firstScript: string;
  scriptsOf(chunks: string[]): string[];
  drawerOf(language: Language): Promise<Drawer>;
}

const SCRIPT = /<script defer[^>]*><\/script>/g;
const STYLESHEET = /<link href="\/([^"]+)" rel="stylesheet">/;

/** The client's modules read their words as they load, so each language runs a copy of its own. */
async function loadDrawer(file: string, language: Language): Promise<Drawer> {
  const exports = {} as { drawer: Drawer };
  compileFunction(await readFile(file, 'utf8'), ['exports', 'require'], { filename: file })(
    exports,
    createRequire(file),
  );
  await exports.drawer.speak(language);
  return exports.drawer;
}

/** Null for a client that was built without a drawer, as in development. */
export async function readBuiltClient(folder: string): Promise<BuiltClient | null> {
  const drawerFile = path.join(folder, 'draw.js');
  if (!existsSync(drawerFile)) return null;
  const read = (file: string) => readFile(path.join(folder, file), 'utf8');
  const page = await read('index.html');
  const stylesheet = STYLESHEET.exec(page)?.[1];
  const files = JSON.parse(await read('chunks.json')) as Record<string, string[]>;
  const drawers: Partial<Record<Language, Promise<Drawer>>> = {};
  return {
    template: page.replace(SCRIPT, '').replace(STYLESHEET, ''),
    fontRules: stylesheet ? (await read(stylesheet)).replace(/\/\*.*?\*\/|\n\s*/gs, '') : '',
    firstFonts: (await readdir(path.join(folder, 'assets')))
      .filter((name) => name.startsWith('cut-'))
      .map((name) => `/assets/${name}`),
    firstScript: await read('first.js'),
    scriptsOf: (chunks) => chunks.flatMap((name) => files[name] ?? []).map((file) => `/${file}`),
    drawerOf: (language) => (drawers[language] ??= loadDrawer(drawerFile, language)),
  };
}
