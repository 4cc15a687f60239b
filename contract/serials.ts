/** Leaves out each letter that can be taken for a digit or for another letter. */
export const SERIAL_ALPHABET = '0123456789ACDEFGHJKMNPRTVWXY';
export const SERIAL_LENGTH = 16;

const LOOK_ALIKES: Record<string, string> = {
  ...{ O: '0', Q: '0', I: '1', L: '1', Z: '2', S: '5', B: '8', U: 'V' },
  ...Object.fromEntries([...'०१२३४५६७८९'].map((digit, value) => [digit, String(value)])),
};
const SERIAL = new RegExp(`^[${SERIAL_ALPHABET}]{${SERIAL_LENGTH}}$`);

/** The serial that somebody meant, if what they typed, or the link that they pasted, can be one. */
export function readSerial(typed: string): string | null {
  const serial = typed
    .replace(/^.*\/piece\/|[?#].*$/g, '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./gu, (character) => LOOK_ALIKES[character] ?? character);
  return SERIAL.test(serial) ? serial : null;
}

/** `7KD3-M0XA-91RT-CC4W` */
export const inGroups = (serial: string): string => serial.replace(/.{4}(?=.)/g, '$&-');

export const piecePath = (serial: string): string => `/piece/${inGroups(serial)}`;
