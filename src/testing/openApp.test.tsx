import { toastAdded } from '../features/toast/toastSlice';
import { visit } from '../lib/visit';
import { closeStores, openStore } from './openApp';

test('the store of a test that has ended adds nothing to the next test’s visit', async () => {
  const earlier = await openStore();
  closeStores();
  const present = await openStore();
  earlier.dispatch(toastAdded('From the earlier test'));
  present.dispatch(toastAdded('From this test'));
  expect(JSON.stringify(visit.steps).match(/From [\w ]+ test/g)).toEqual(['From this test']);
});
