// No digit, because the client does not retry a failure whose message holds a 4. No vowel, so that it spells no word.
const LETTERS = 'BCDFGHJKMNPRSTVW';

/** What a person reads out to support: the start of their request's id, as `KMBD-TRWF`. */
export const referenceOf = (requestId: string): string =>
  requestId
    .slice(0, 8)
    .replace(/[\da-f]/g, (digit) => LETTERS.charAt(parseInt(digit, 16)))
    .replace(/^.{4}/, '$&-');

const REFERENCE = new RegExp(`\\b([${LETTERS}]{4})[\\s\\p{Dash}]*([${LETTERS}]{4})\\b`, 'iu');
const REQUEST_ID = /\b[\da-f]{8}(?=-[\da-f]{4}-)/i;

/** Finds one however it was typed: in a pasted message, in small letters, without its dash, or as the request's id. */
export function referenceIn(typed: string): string | undefined {
  const requestId = REQUEST_ID.exec(typed)?.[0];
  return requestId
    ? referenceOf(requestId.toLowerCase())
    : REFERENCE.exec(typed)?.slice(1).join('-').toUpperCase();
}
