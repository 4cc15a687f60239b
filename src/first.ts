// Runs inside a page that the server has drawn, before its first paint and before any other script.
import type { Preferences } from './features/preferences/preferencesSlice';
import { readHandover } from './lib/handover';
import { showTheme } from './lib/showTheme';

const LONGEST_WAIT_MS = 1500;

const page = document.documentElement;

/** Reads what redux-persist has stored: JSON, with JSON for each field. */
function preference<Name extends keyof Preferences>(name: Name): Preferences[Name] | null {
  try {
    const stored = JSON.parse(localStorage.getItem('karigar:preferences') ?? '') as Record<Name, string>;
    return JSON.parse(stored[name]) as Preferences[Name];
  } catch {
    return null;
  }
}

/** A button that is pressed before React has the page is pressed again once it has. */
function keepEarlyPress(): void {
  let pressed: HTMLElement | null | undefined;
  const keep = ({ target }: Event) =>
    (pressed = (target as Element).closest<HTMLElement>('button[type=button]'));
  page.dataset.asleep = '';
  document.addEventListener('click', keep);
  document.addEventListener(
    'awake',
    () => {
      document.removeEventListener('click', keep);
      delete page.dataset.asleep;
      pressed?.click();
    },
    { once: true },
  );
}

/** On a slow line the scripts would take most of it from the picture that the page opens on. */
async function afterFirstPicture(): Promise<void> {
  await document
    .querySelector<HTMLImageElement>('img[fetchpriority=high]')
    ?.decode()
    .catch(() => undefined);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

async function loadScripts(): Promise<void> {
  const { language, scripts = [] } = readHandover() ?? {};
  // The cookie is gone, and the page is in a language that this visitor has turned away from.
  if ((preference('language') ?? language) !== language)
    document.getElementById('root')?.toggleAttribute('hidden');
  else if (!document.hidden)
    await Promise.race([afterFirstPicture(), new Promise((done) => setTimeout(done, LONGEST_WAIT_MS))]);
  for (const src of scripts)
    document.head.append(Object.assign(document.createElement('script'), { src, async: false }));
}

showTheme(preference('theme'));
if ((preference('analytics') ?? 'unasked') !== 'unasked') page.dataset.answered = '';
keepEarlyPress();
document.addEventListener('DOMContentLoaded', () => void loadScripts());
