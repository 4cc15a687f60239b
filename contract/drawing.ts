import type { ClientSettings } from './clientSettings';
import type { Language } from './languages';

/** The id of the tag that holds a page's `Handover`. */
export const HANDOVER_ID = 'handover';

/** The cookie that names the language that a visitor chose. */
export const LANGUAGE_COOKIE = 'language';

/** An answer of the API, as the client's cache holds it. */
export interface Answer {
  endpointName: string;
  arg: unknown;
  value: unknown;
}

/** What the browser needs to take over a page that came drawn. */
export interface Handover {
  language: Language;
  answers: Answer[];
  scripts: string[];
}

export interface Drawing {
  html: string;
  /** The content of each style tag, by its `data-emotion`. */
  styles: [name: string, css: string][];
}

/** A guest's GET of an address under `/api`. It gives undefined for anything but a success. */
export type Read = (address: string) => Promise<unknown>;

/** What the build's `draw.js` gives the server. One copy of it serves one language. */
export interface Drawer {
  speak(language: Language): Promise<void>;
  /** Null unless everything that the page opens with could be read. */
  gather(address: string, read: Read): Promise<Answer[] | null>;
  /** Depends on nothing but its arguments and the day. */
  draw(address: string, answers: Answer[], settings: ClientSettings): Drawing;
}
