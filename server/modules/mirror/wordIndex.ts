import { sumOf } from '../../../contract/money';
import { FIELD_WEIGHTS, FIELD_WORTH } from '../search/fields';
import type { Ask, Reading } from '../search/readings';

// An entry is a piece's slot, followed by one bit for each of its fields that has the word.
const BITS = FIELD_WEIGHTS.length;
const ALL_FIELDS = (1 << BITS) - 1;

/** PostgreSQL's `ts_rank` for one word in these fields, so that the mirror and the database rank alike. */
const RANKS = Array.from({ length: ALL_FIELDS + 1 }, (_rank, fields) => {
  const worths = FIELD_WEIGHTS.filter((_weight, at) => fields & (1 << at)).map(
    (weight) => FIELD_WORTH[weight],
  );
  return worths.reduce((rank, worth, at) => rank + worth / (at + 1) ** 2, 0) / (Math.PI ** 2 / 6);
});

const fieldsOf = ({ within }: Reading): number =>
  FIELD_WEIGHTS.reduce(
    (fields, weight, at) => (!within || within.includes(weight) ? fields | (1 << at) : fields),
    0,
  );

const stemsOf = ({ words }: Reading): string[] => [...new Set(words.map(({ stem }) => stem))];

/** By slot. */
export interface Answers {
  isAnswered: Uint8Array;
  /** That of its best reading. */
  score: Float32Array;
}

/** For each stem, the pieces that have it. A piece that changes takes a new slot, so entries are only ever added. */
export class WordIndex {
  private readonly entries = new Map<string, number[]>();
  /** One more than the last slot. */
  size = 0;

  /** Takes a tsvector as text, in which a word's positions are the numbers of its fields. Returns the new slot. */
  add(vector: string): number {
    for (const [, stem = '', positions = ''] of vector.matchAll(/'([^']+)':(\S+)/g)) {
      let entry = this.size << BITS;
      for (const position of positions.split(',')) entry |= 1 << (parseInt(position) - 1);
      if (!this.entries.get(stem)?.push(entry)) this.entries.set(stem, [entry]);
    }
    return this.size++;
  }

  private entriesOf(stem: string): number[] {
    return this.entries.get(stem) ?? [];
  }

  private fieldsWith(stem: string, slot: number): number {
    const entries = this.entriesOf(stem);
    let [low, high] = [0, entries.length - 1];
    while (low <= high) {
      const middle = (low + high) >> 1;
      const entry = entries[middle] ?? 0;
      if (entry >> BITS === slot) return entry & ALL_FIELDS;
      if (entry >> BITS < slot) low = middle + 1;
      else high = middle - 1;
    }
    return 0;
  }

  private answers(slot: number, reading: Reading): boolean {
    return reading.words.every(({ stem }) => this.fieldsWith(stem, slot) & fieldsOf(reading));
  }

  /** The entries among which are all the pieces that answer one of these readings. */
  private leads(readings: Reading[]): number[][] {
    return readings.map(({ words: [first] }) => this.entriesOf(first?.stem ?? ''));
  }

  /** Whether a piece that `counts` answers each term. It stops at the first. */
  finds(ask: Ask, counts: (slot: number) => boolean): boolean {
    const sizeOf = (lists: number[][]) => sumOf(lists, ({ length }) => length);
    const [rarest = []] = ask.map((readings) => this.leads(readings)).sort((a, b) => sizeOf(a) - sizeOf(b));
    const answersAll = (slot: number) =>
      ask.every((readings) => readings.some((one) => this.answers(slot, one)));
    return rarest.some((entries) =>
      entries.some((entry) => answersAll(entry >> BITS) && counts(entry >> BITS)),
    );
  }

  /** How every piece answers one term. It costs a step for each entry of its words. */
  weigh(readings: Reading[]): Answers {
    const isAnswered = new Uint8Array(this.size);
    const score = new Float32Array(this.size);
    for (const reading of readings) {
      const [stems, fields] = [stemsOf(reading), fieldsOf(reading)];
      const isPhrase = stems.length > 1;
      for (const entries of stems.map((stem) => this.entriesOf(stem))) {
        for (const entry of entries) {
          const slot = entry >> BITS;
          const rank = isPhrase
            ? sumOf(stems, (stem) => RANKS[this.fieldsWith(stem, slot)] ?? 0) / stems.length
            : (RANKS[entry & ALL_FIELDS] ?? 0);
          score[slot] = Math.max(score[slot] ?? 0, reading.worth * rank);
          if (isPhrase ? this.answers(slot, reading) : entry & fields) isAnswered[slot] = 1;
        }
      }
    }
    return { isAnswered, score };
  }
}
