import type { HINDI_LABELS } from '../hindi/labels';
import { spoken } from './spoken';

export type Label = keyof typeof HINDI_LABELS;

interface Labelled {
  label: string;
}

const english = {
  required: ({ label }: Labelled): string => `${label} is required`,
  notNull: ({ path }: { path: string }): string => `${path} cannot be null`,
  text: ({ label }: Labelled): string => `${label} must be text`,
  unprintable: ({ label }: Labelled): string => `${label} contains a character that cannot be stored`,
  tooShort: ({ label, min }: Labelled & { min: number }): string =>
    `${label} must be at least ${min} characters`,
  tooLong: ({ label, max }: Labelled & { max: number }): string =>
    `${label} can be at most ${max} characters`,
  whole: ({ label }: Labelled): string => `${label} must be a whole number`,
  number: ({ label }: Labelled): string => `${label} must be a number`,
  tooSmall: ({ label, min }: Labelled & { min: number }): string => `${label} must be ${min} or more`,
  tooLarge: ({ label, max }: Labelled & { max: number }): string => `${label} can be at most ${max}`,
  oneOf: ({ label, values }: Labelled & { values: string }): string => `${label} must be one of: ${values}`,
  yesOrNo: ({ label }: Labelled): string => `${label} must be true or false`,
  list: ({ label }: Labelled): string => `${label} must be a list`,
  tooMany: ({ label, max }: Labelled & { max: number }): string => `${label} can have at most ${max} entries`,
  object: 'Send a JSON object',
  moment: 'Give a time such as 2026-12-25T06:30:00Z',
  unreplayable: 'The snapshot holds a name that is reserved',
  email: 'Enter an e-mail address such as asha@example.com',
  passwordsMatch: 'Passwords must match',
  phone: 'Enter a 10-digit Indian phone number',
  anyPhone: 'Enter a phone number such as +91 98765 43210',
  pincode: 'Enter a 6-digit PIN code',
  state: 'Choose an Indian state or union territory',
  digits: 'Must be a number',
  url: 'Enter a link that starts with https://',
  stars: 'Choose how many stars to give',
  ground: 'Choose what is wrong',
  day: 'Give a day such as 2026-12-25',
  weekdays: 'Choose at least one day of the week to work',
  amount: 'Enter an amount such as 1,499',
  amountTooSmall: 'Enter an amount above zero',
  amountTooLarge: (most: string): string => `The amount can be at most ${most}`,
  between: (label: string, least: number, most: number): string =>
    `${label} must be a whole number from ${least} to ${most.toLocaleString('en-IN')}`,
  couponCode: 'A code has 3 to 20 letters, digits or hyphens',
  synonyms: 'Give at least two words that mean the same',
  serial: 'A serial has 16 letters and digits, such as 7KD3-M0XA-91RT-CC4W',
  upiId: 'A UPI id looks like asha@okbank',
  pan: 'A PAN has five letters, four digits and a letter, such as ABCPE1234F',
  panNeeded: 'A PAN is needed with a GSTIN or an enrolment number',
  gstin: 'A GSTIN has 15 characters, such as 08ABCPE1234F1ZB',
  gstinCheck: 'This GSTIN has a mistyped character. Please compare it with your certificate.',
  gstinState: (state: string, code: string): string =>
    `A GSTIN of ${state} starts with ${code}. Check it, and the state.`,
  gstinPan: 'This GSTIN belongs to another PAN: its 3rd to 12th characters should be yours',
  enrolment: 'An enrolment number has 10 to 20 letters and digits',
  accountNumber: 'An account number has 9 to 18 digits',
  ifsc: 'An IFSC has four letters, a zero and six more characters, such as SBIN0001234',
  undertaking: 'Please agree to the sellers’ terms',
  currency: 'Give a currency by its three letters, such as USD',
  month: 'Give a month as 2026-12',
  hsn: 'An HSN code has 4, 6 or 8 digits',
  hsnPrefix: 'Give the first 2, 4, 6 or 8 digits of an HSN code',
};

export type Messages = typeof english;

type Says = { [Name in keyof Messages]: Messages[Name] extends string ? () => string : Messages[Name] };

const say = (name: keyof Messages, ...details: unknown[]): string => {
  const message = (spoken.messages ?? english)[name] as string | ((...details: unknown[]) => string);
  return typeof message === 'string' ? message : message(...details);
};

/** Everything that a request schema can say, in forms and in API errors alike. Each is worded when it is called. */
export const says = Object.fromEntries(
  Object.keys(english).map((name) => [name, say.bind(null, name as keyof Messages)]),
) as Says;
