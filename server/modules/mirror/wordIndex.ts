import { FIELD_WEIGHTS, FIELD_WORTH } from '../search/fields';
import type { Reading } from '../search/readings';

// An entry is a piece's slot, followed by one bit for each of its fields that has the word.
const BITS = FIELD_WEIGHTS.length;
const ALL_FIELDS = (1 << BITS) - 1;
/** Past every slot. */
const END = 2 ** (31 - BITS) - 1;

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

/** Walks one stem's entries, forwards only. */
class Finger {
  private at = 0;
  constructor(readonly entries: number[]) {}

  /** The first slot from this one on that has the stem. */
  seek(slot: number): number {
    const { entries } = this;
    const least = slot << BITS;
    while (this.at < entries.length && (entries[this.at] ?? 0) < least) this.at += 1;
    return this.at < entries.length ? (entries[this.at] ?? 0) >> BITS : END;
  }

  fieldsAt(slot: number): number {
    return this.seek(slot) === slot ? (this.entries[this.at] ?? 0) & ALL_FIELDS : 0;
  }
}

/** One term's readings, to be tried on slots in rising order. */
export class Trial {
  /** That of the best reading, at the slot that was last tried. */
  score = 0;
  private readonly readings: { fingers: Finger[]; fields: number; worth: number }[];

  constructor(readings: Reading[], entriesOf: (stem: string) => number[]) {
    this.readings = readings
      .map((reading) => ({
        fingers: [...new Set(reading.words.map(({ stem }) => stem))].map(
          (stem) => new Finger(entriesOf(stem)),
        ),
        fields: fieldsOf(reading),
        worth: reading.worth,
      }))
      .filter(({ fingers }) => fingers.some(({ entries }) => entries.length > 0));
  }

  /** No slot from this one to the one returned can answer it. */
  seek(slot: number): number {
    let next = END;
    for (const { fingers } of this.readings) next = Math.min(next, fingers[0]?.seek(slot) ?? END);
    return next;
  }

  answers(slot: number): boolean {
    let isAnswered = false;
    this.score = 0;
    for (const { fingers, fields, worth } of this.readings) {
      let rank = 0;
      let hasAll = true;
      for (const finger of fingers) {
        const found = finger.fieldsAt(slot);
        rank += RANKS[found] ?? 0;
        hasAll &&= (found & fields) > 0;
      }
      isAnswered ||= hasAll;
      this.score = Math.max(this.score, (worth * rank) / fingers.length);
    }
    return isAnswered;
  }
}

/** Whether `test` holds for a slot that answers every trial. Each trial skips the slots that another has ruled out. */
export function someAnswer(trials: Trial[], test: (slot: number) => boolean): boolean {
  for (let slot = trials.length > 0 ? 0 : END; slot < END;) {
    let next = slot;
    for (const trial of trials) next = trial.seek(next);
    if (next > slot) slot = next;
    else if (trials.every((trial) => trial.answers(slot)) && test(slot)) return true;
    else slot += 1;
  }
  return false;
}

/** For each stem, the pieces that have it. A piece that changes takes a new slot, so entries are only ever added. */
export class WordIndex {
  private readonly entries = new Map<string, number[]>();
  /** One more than the last slot. */
  size = 0;

  /** Takes a tsvector as text, in which a word's positions are the numbers of its fields. Returns the new slot. */
  add(vector: string): number {
    for (const word of vector ? vector.split(' ') : []) {
      const end = word.lastIndexOf(':');
      const stem = word.slice(1, end - 1);
      let entry = this.size << BITS;
      for (const position of word.slice(end + 1).split(',')) entry |= 1 << (parseInt(position) - 1);
      if (!this.entries.get(stem)?.push(entry)) this.entries.set(stem, [entry]);
    }
    return this.size++;
  }

  trialOf(readings: Reading[]): Trial {
    return new Trial(readings, (stem) => this.entries.get(stem) ?? []);
  }
}
