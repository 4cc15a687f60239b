import { CALLERS, newCast } from '../testing/cast';
import { marketForFile } from '../testing/market';
import { Y } from '../testing/permissions/columns';
import { TABLE } from '../testing/permissions/table';

const market = marketForFile();

let cast, reference;
beforeAll(async () => {
  reference = (await market.guest.get('/openapi.json')).body;
  cast = await newCast(market);
});

test('the table has every route of the API, and no other', () => {
  expect(Object.keys(TABLE).sort()).toEqual(
    market.app.apiRoutes.map((route) => route.replace('/api', '')).sort(),
  );
});

test.each(Object.entries(TABLE))('%s', async (route, [expected, call]) => {
  const [method, path] = route.replace(/:(\w+)/g, '{$1}').split(' ');
  const { responses } = reference.paths[path][method.toLowerCase()];
  const outcomes = {};
  for (const caller of CALLERS) {
    const { status, headers } = await call(cast[caller], cast);
    if (status < 300)
      expect(Object.keys(responses[status].content)).toContain(headers['content-type'].split(';')[0]);
    outcomes[caller] = status < 300 ? Y : status;
  }
  expect(outcomes).toEqual(Object.fromEntries(CALLERS.map((caller, at) => [caller, expected[at]])));
});
