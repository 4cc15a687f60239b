import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { readSettings } from './settings';
import { startMarket } from './start';
import { newStorage } from './testing/storage';

const BODY = JSON.stringify({ name: 'Asha', email: 'asha@example.test', password: 'long enough' });
const head = (line, ...more) => [`${line} HTTP/1.1`, 'Host: market', ...more, '', ''].join('\r\n');
/** Longer than a test may take, so a stop that waits in vain fails it. */
const FOR_EVER = 3_600_000;

let storage, market;
beforeEach(async () => {
  storage = await newStorage();
  const settings = readSettings({ PORT: '0', DEMO: 'false', LOG_LEVEL: 'error', ...storage.env });
  market = await startMarket(settings, () => undefined);
});
afterEach(() => storage.drop());

async function open() {
  const socket = connect(Number(new URL(market.address).port), '127.0.0.1');
  await once(socket, 'connect');
  return socket;
}

/** Resolves once the server has taken the request on, and waits for its body. */
async function beginSigningUp() {
  const socket = await open();
  const headers = [
    'Content-Type: application/json',
    `Content-Length: ${BODY.length}`,
    'Expect: 100-continue',
  ];
  socket.write(head('POST /api/auth/signup', ...headers));
  await once(socket, 'data');
  return socket.pause();
}

test('a stop closes idle connections, takes no new one, and answers the request in flight', async () => {
  const [unused, idle] = [await open(), await open()];
  idle.write(head('GET /api/health'));
  await once(idle, 'data');
  const busy = await beginSigningUp();

  const stopped = market.stop(FOR_EVER);
  await Promise.all([once(unused.resume(), 'close'), once(idle, 'close')]);
  await expect(open()).rejects.toThrow('ECONNREFUSED');
  busy.write(BODY);

  expect(await text(busy)).toMatch(/^HTTP\/1.1 201 [^]*connection: close[^]*asha@example.test/i);
  await stopped;
});

test('a request that never ends is cut off when the patience has run out', async () => {
  const endless = await beginSigningUp();
  await market.stop(0);
  expect(await text(endless)).toBe('');
});
