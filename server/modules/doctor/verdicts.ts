import type { Finding } from '../../../contract/wire/doctor';
import type { Context } from '../../context';
import { inEach, type Words } from '../../words';

export interface Verdict {
  verdict: Finding['verdict'];
  text: Words;
}

export interface Check {
  title: Words;
  /** Nothing, where the question does not arise. */
  run(ctx: Context): Promise<Verdict | undefined> | Verdict;
}

export const blocks = (text: Words): Verdict => ({ verdict: 'blocks', text });
export const advice = (text: Words): Verdict => ({ verdict: 'advice', text });
export const ready = (text: Words): Verdict => ({ verdict: 'ready', text });

const IN_INDIA = { dateStyle: 'long', timeStyle: 'short', timeZone: 'Asia/Kolkata' } as const;

export const momentInWords = (moment: Date): Words =>
  inEach((language) => moment.toLocaleString(`${language}-IN`, IN_INDIA));
