import { startEmulator } from './lib/emulator.mjs';
import { ensureInstalled } from './lib/installed.mjs';
import { fail, runNode } from './lib/run.mjs';

const onPostgres = process.argv.includes('--postgres');
const onFirebase = process.argv.includes('--firebase');
const onS3 = process.argv.includes('--s3');
const args = process.argv.slice(2).filter((arg) => !['--postgres', '--firebase', '--s3'].includes(arg));
const databaseUrl = process.env.TEST_DATABASE_URL ?? '';
if (onPostgres && !databaseUrl) {
  fail(
    'Set TEST_DATABASE_URL to a PostgreSQL user who may create databases: postgres://user@127.0.0.1/postgres',
  );
}

ensureInstalled();
const emulator = onFirebase ? await startEmulator() : null;
// Its client is a package, so it cannot be imported before they are installed.
const store = onS3 ? await (await import('./lib/seaweed.mjs')).startSeaweed() : null;
const jest = ['--experimental-vm-modules', 'node_modules/jest/bin/jest.js'];
process.exitCode = runNode([...jest, ...args, ...(onPostgres ? ['--selectProjects', 'server'] : [])], {
  NODE_ENV: 'test',
  NODE_NO_WARNINGS: '1',
  TEST_DATABASE_URL: databaseUrl,
  TEST_FIREBASE_EMULATOR: emulator?.host ?? '',
  TEST_BUCKET: store ? JSON.stringify(store.settings) : '',
});
await emulator?.stop();
await store?.stop();

if (!databaseUrl && !onFirebase && args.length === 0) {
  console.log(
    '\nNot run here: `npm run test:postgres` (needs PostgreSQL), `npm run test:firebase` (installs an emulator), ' +
      '`npm run e2e` and `npm run e2e:firebase` (need a browser).',
  );
}
if (!onS3 && !onFirebase && args.length === 0)
  console.log('Not run here: `npm run test:s3` (needs SeaweedFS).');
