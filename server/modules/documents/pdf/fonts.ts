import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Font } from 'fontkit';
import { ROOT } from '../../../paths';

export const LATIN = 'Figtree';
export const EMOJI = 'NotoEmoji';

/** Every script of India's scheduled languages. Each has a Noto Sans family of its name. */
const SCRIPTS = [
  ...['Devanagari', 'Bengali', 'Gujarati', 'Gurmukhi', 'Kannada', 'Malayalam', 'Oriya', 'Tamil', 'Telugu'],
  ...['Arabic', 'Meetei_Mayek', 'Ol_Chiki'],
].map((script) => ({
  family: `NotoSans${script.replace('_', '')}`,
  letters: new RegExp(`\\p{Script_Extensions=${script}}`, 'u'),
}));

const PICTURE = /\p{Emoji_Presentation}|\ufe0f/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const UNDRAWABLE = { family: EMOJI, text: '◻' };

export interface Run {
  family: string;
  text: string;
}

// Where Karigar is installed as a package, npm puts its packages beside it and not inside.
const packages = createRequire(path.join(ROOT, 'package.json'));
const files = new Map<string, Buffer>();

export function fontFile(family: string, isBold = false): Buffer {
  const weight = isBold ? '600SemiBold' : '400Regular';
  const folder = family.replace(/\B[A-Z]/g, '-$&').toLowerCase();
  const file = `@expo-google-fonts/${folder}/${weight}/${family}_${weight}.ttf`;
  const bytes = files.get(file) ?? readFileSync(packages.resolve(file));
  files.set(file, bytes);
  return bytes;
}

/** Finds a font for one letter with its marks, and keeps to the font `before` it where scripts share a sign. */
export function fontFinder(open: (file: Buffer) => Font): (letter: string, before?: string) => Run {
  const fonts = new Map<string, Font>();

  function has(family: string, text: string): boolean {
    const font = fonts.get(family) ?? open(fontFile(family));
    fonts.set(family, font);
    return [...text.replace(INVISIBLE, '')].every((sign) =>
      font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0),
    );
  }

  return (letter, before) => {
    const own = SCRIPTS.filter(({ letters }) => letters.test(letter)).map(({ family }) => family);
    const families = [
      ...(PICTURE.test(letter) ? [EMOJI] : []),
      LATIN,
      ...own.filter((family) => family === before),
      ...own,
      EMOJI,
    ];
    const apart = letter.normalize('NFKD');
    for (const text of [letter, apart, apart.replace(/\p{M}/gu, '')]) {
      const family = text && families.find((family) => has(family, text));
      if (family) return { family, text };
    }
    return UNDRAWABLE;
  };
}
