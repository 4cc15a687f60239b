import { LANGUAGE_COOKIE } from '../../../contract/drawing';
import { LANGUAGES, type Language } from '../../../contract/languages';
import { spoken } from '../../../contract/requests/spoken';
import { reloadIfStale } from '../reloadIfStale';
import type * as hindiWords from './hi/words';
import { t } from './t';

let isHindi = false;
let inner: typeof hindiWords | undefined;

/** The language of this page, which holds until it is reloaded. */
export const language = (): Language => (isHindi ? 'hi' : 'en');

/** The first of the browser's languages that the market speaks. */
export const browserLanguage = (): Language =>
  navigator.languages
    .map((tag) => LANGUAGES.find((known) => known === tag.toLowerCase().split('-')[0]))
    .find(Boolean) ?? 'en';

/** Tells the server, which cannot read local storage, what language to draw pages in. */
export function rememberLanguage(chosen: Language): void {
  document.cookie = `${LANGUAGE_COOKIE}=${chosen}; path=/; max-age=31536000; samesite=lax`;
}

export async function loadWords(wanted: Language): Promise<void> {
  isHindi = wanted === 'hi';
  const { core } = await (
    isHindi
      ? import(/* webpackChunkName: "words-hi" */ './hi/core')
      : import(/* webpackChunkName: "words-en" */ './en/core')
  ).catch(reloadIfStale);
  Object.assign(t, core);
}

/** Any module but those of the front pages waits for this, because it reads its words as it loads. */
export async function loadInnerWords(): Promise<void> {
  inner = isHindi ? await import(/* webpackChunkName: "words-hi-inner" */ './hi/words') : undefined;
  spoken.messages = inner?.messages;
}

/** An area's words in the page's language. English ones come with the area's pages, and Hindi ones all together. */
export function area<Words>(english: Words, inHindi: (words: typeof hindiWords) => NoInfer<Words>): Words {
  if (!isHindi) return english;
  if (!inner) throw new Error('A front page can use only the words of lib/i18n/t');
  return inHindi(inner);
}
