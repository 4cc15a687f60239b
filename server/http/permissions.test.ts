import { CALLERS, newCast } from '../testing/cast';
import { marketForFile } from '../testing/market';
import { Y } from '../testing/permissions/columns';
import { TABLE } from '../testing/permissions/table';

const market = marketForFile();

let cast;
beforeAll(async () => {
  cast = await newCast(market);
});

test('the table has every route of the API, and no other', () => {
  expect(Object.keys(TABLE).sort()).toEqual(
    market.app.apiRoutes.map((route) => route.replace('/api', '')).sort(),
  );
});

test.each(Object.entries(TABLE))('%s', async (_route, [expected, call]) => {
  const outcomes = {};
  for (const caller of CALLERS) {
    const { status } = await call(cast[caller], cast);
    outcomes[caller] = status < 300 ? Y : status;
  }
  expect(outcomes).toEqual(Object.fromEntries(CALLERS.map((caller, at) => [caller, expected[at]])));
});
