import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { dayInIndia } from '../../../contract/calendar';
import type { ClientSettings } from '../../../contract/clientSettings';
import { HANDOVER_ID, type Drawing, type Handover, type Read } from '../../../contract/drawing';
import type { Language } from '../../../contract/languages';
import type { Context } from '../../context';
import { readBuiltClient, type BuiltClient } from './builtClient';
import { inlineJson } from './head';

const KEPT_CHARACTERS = 4_000_000;
const ENTITIES: Record<string, string> = {
  '&amp;': '&',
  '&quot;': '"',
  '&#x27;': "'",
  '&lt;': '<',
  '&gt;': '>',
};

interface Visit {
  address: string;
  chunk: string;
  language: Language;
  settings: ClientSettings;
  read: Read;
  nonce: { script: string; style: string };
}

export interface DrawnPage {
  html: string;
  /** The Content-Security-Policy sources that let in the page's `style` attributes, which can carry no nonce. */
  styleHashes: string[];
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('base64');

/** React escapes the quotes in text, so nothing that a user wrote can match. */
function styleHashesOf(html: string): string[] {
  const styles = new Set(Array.from(html.matchAll(/ style="([^"]*)"/g), ([, style = '']) => style));
  return [...styles].map(
    (style) => `'sha256-${sha256(style.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity))}'`,
  );
}

function pageOf(
  client: BuiltClient,
  { nonce, language }: Visit,
  drawing: Drawing,
  handover: Handover,
): string {
  const style = (attributes: string, css: string) =>
    `<style${attributes} nonce="${nonce.style}">${css.replaceAll('</', '<\\/')}</style>`;
  const head = [
    ...client.firstFonts.map(
      (href) => `<link rel="preload" as="font" type="font/woff2" href="${href}" crossorigin>`,
    ),
    style('', client.fontRules),
    ...drawing.styles.map(([name, css]) => style(` data-emotion="${name}"`, css)),
  ];
  const script = `<script nonce="${nonce.script}">${client.firstScript}</script>`;
  const data = `<script id="${HANDOVER_ID}" type="application/json">${inlineJson(handover)}</script>`;
  return client.template
    .replace('lang="en-IN"', `lang="${language}-IN"`)
    .replace('</head>', () => `${script}${head.join('')}</head>`)
    .replace('<div id="root"></div>', () => `<div id="root">${drawing.html}</div>${data}`);
}

/** Gives the way to draw a front page. That gives null where the browser must draw it instead. */
export function pageDrawer({ settings, clock }: Context): (visit: Visit) => Promise<DrawnPage | null> {
  let built: Promise<BuiltClient | null> | undefined;
  // Keyed by everything that a drawing is made from, which is read anew each time. So none is ever stale.
  const drawings = new LRUCache<string, Drawing>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (drawing) => JSON.stringify(drawing).length,
  });

  return async (visit) => {
    const { address, language } = visit;
    const client = await (built ??= readBuiltClient(settings.clientDir));
    const drawer = await client?.drawerOf(language);
    const answers = await drawer?.gather(address, visit.read);
    if (!client || !drawer || !answers) return null;

    const key = sha256(JSON.stringify([address, language, answers, visit.settings, dayInIndia(clock.now())]));
    let drawing = drawings.get(key);
    if (!drawing) drawings.set(key, (drawing = drawer.draw(address, answers, visit.settings)));
    const scripts = client.scriptsOf([`words-${language}`, visit.chunk, 'main']);
    return {
      html: pageOf(client, visit, drawing, { language, answers, scripts }),
      styleHashes: styleHashesOf(drawing.html),
    };
  };
}
