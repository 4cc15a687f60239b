import { createHash } from 'node:crypto';
import { seeded, type Seeded } from '../../server/demo/art/seeded';

export interface Chance extends Seeded {
  happens(share: number): boolean;
  /** Favours the front of the list, as sales and words do: its first tenth gets about a third of the picks. */
  popular<T>(choices: readonly T[]): T;
  /** Up to `count` different ones. */
  some<T>(choices: readonly T[], count: number): T[];
}

export function chance(seed: string): Chance {
  const random = seeded(seed);
  return {
    ...random,
    happens: (share) => random.between(0, 1) < share,
    popular: <T>(choices: readonly T[]) =>
      choices[Math.floor(random.between(0, 1) ** 2 * choices.length)] as T,
    some: (choices, count) => [...new Set(Array.from({ length: count }, () => random.pick(choices)))],
  };
}

/** Shaped like the market's own ids, and the same on every machine. */
export const idOf = (...name: (string | number)[]): string =>
  createHash('md5').update(name.join(' ')).digest('hex').slice(0, 20);
