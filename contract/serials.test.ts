import fc from 'fast-check';
import { inGroups, piecePath, readSerial, SERIAL_ALPHABET, SERIAL_LENGTH } from './serials';

test.each([
  '7KD3-M0XA-91R5-8C2V',
  ' 7kd3 moxa 9lrs bczu ',
  '7KD3–MQXA–9IR5–8C2V',
  '७KD३M०XA९१R५८C२V',
  'https://karigar.example/piece/7KD3-M0XA-91R5-8C2V?from=card',
])('“%s” is read as the serial that was meant', (typed) => {
  expect(readSerial(typed)).toBe('7KD3M0XA91R58C2V');
});

test.each(['', '7KD3-M0XA-91R5-8C2', '7KD3-M0XA-91R5-8C2VV', '7KD3-M0XA-91R5-8C2क'])(
  '“%s” is no serial',
  (typed) => {
    expect(readSerial(typed)).toBeNull();
  },
);

test('every serial is read back from its card and from its link', () => {
  const length = { minLength: SERIAL_LENGTH, maxLength: SERIAL_LENGTH };
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...SERIAL_ALPHABET), ...length }), (serial) => {
      expect([inGroups(serial).toLowerCase(), piecePath(serial)].map(readSerial)).toEqual([serial, serial]);
    }),
    { seed: 7 },
  );
});
