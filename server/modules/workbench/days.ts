import { inEach, type Words } from '../../words';

/** `2027-01-08` as "8 January 2027". */
export const dayInWords = (day: string): Words =>
  inEach((language) =>
    new Date(day).toLocaleDateString(`${language}-IN`, { dateStyle: 'long', timeZone: 'UTC' }),
  );
