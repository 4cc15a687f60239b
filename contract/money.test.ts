import fc from 'fast-check';
import { rupees } from './money';

test('an amount is written as Intl writes it for India', () => {
  const [whole, exact] = [0, 2].map(
    (maximumFractionDigits) =>
      new Intl.NumberFormat('en-IN', { style: 'currency', currency: 'INR', maximumFractionDigits }),
  );
  const amounts = fc
    .tuple(fc.integer(), fc.constantFrom(1, 100, 10_000))
    .map(([count, unit]) => count * unit);
  fc.assert(
    fc.property(amounts, (paise) => rupees(paise) === (paise % 100 ? exact : whole).format(paise / 100)),
    { seed: 1, numRuns: 2000 },
  );
});
