import { outageOf } from '../adapters/outages';
import { Refusal } from '../refusals';

const OUTAGES = {
  database: {
    code: 'database_unavailable',
    words: {
      en: 'The market cannot reach its records just now. Please try again in a moment.',
      hi: 'बाज़ार अभी अपने रिकॉर्ड तक नहीं पहुँच पा रहा है। कृपया थोड़ी देर में फिर कोशिश करें।',
    },
  },
  disk: {
    code: 'disk_full',
    words: {
      en: 'The market has no room to save this just now. Please try again later.',
      hi: 'बाज़ार के पास अभी इसे सहेजने की जगह नहीं है। कृपया बाद में फिर कोशिश करें।',
    },
  },
};

/** What a caller is told when the database is away or a disk is full. Nothing, for any other error. */
export function outageRefusal(error: unknown): Refusal | undefined {
  const outage = outageOf(error);
  return (
    outage && new Refusal(503, OUTAGES[outage].code, OUTAGES[outage].words, undefined, { retryAfter: 5 })
  );
}
