import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { LIMITS } from '../../contract/limits';
import { LISTED_PAGES, SUBJECT_PAGES } from '../../contract/pages';
import { verifyBooks } from '../modules/ledger/verify';
import { capturedLog, routesOf, rowPlayer } from '../testing/everyRoute';
import { marketForFile } from '../testing/market';
import { encoded, partsOf, requestOf, spoilersOf, TEXTS } from '../testing/spoiling';
import { emptyFolder } from '../testing/storage';

const SEED = Number(process.env.FUZZ_SEED ?? 20261225);
const EFFORT = Number(process.env.FUZZ_EFFORT ?? 1);
/** A change that is taken may use up what the row made for it, so the row is played afresh, up to this often. */
const PLAYS = 3 * EFFORT;

const CLIENT_DIR = emptyFolder();
writeFileSync(path.join(CLIENT_DIR, 'index.html'), '<head></head>');
const log = capturedLog();
const market = marketForFile(
  { CLIENT_DIR },
  { logTo: log, adapters: () => ({ download: () => Promise.reject(new Error('Nothing may be fetched')) }) },
);

const inShort = ({ method, url, payload }) =>
  `${method} ${url.slice(0, 300)} ${String(payload ?? '').slice(0, 600)}`;

function oversized(route, request) {
  const { upload, body } = route.schema;
  // The console's routes turn a caller without their secret away before the body is read.
  if ((!upload && !body) || route.preParsing) return [];
  if (upload) {
    const end = request.payload.lastIndexOf('\r\n--');
    const [head, tail] = [request.payload.subarray(0, end), request.payload.subarray(end)];
    return [[413, { ...request, payload: Buffer.concat([head, Buffer.alloc(upload.mostBytes), tail]) }]];
  }
  const headers = { ...request.headers, 'content-type': 'application/json' };
  return [
    [413, { ...request, headers, payload: ' '.repeat((route.bodyLimit ?? LIMITS.jsonBytes) + 1) }],
    [400, { ...request, headers, payload: `{"a":${'['.repeat(5000)}${']'.repeat(5000)}}` }],
  ];
}

test(
  'no route fails on malformed, oversized or barely valid input',
  async () => {
    const play = rowPlayer(market);
    const faults = [];
    const tally = { sent: 0, taken: 0 };

    async function probe(request, send) {
      const answer = await send(request);
      tally.sent++;
      if (answer.statusCode < 300) tally.taken++;
      if (answer.statusCode >= 500)
        faults.push({ request: inShort(request), logged: JSON.stringify(log.lines.splice(0)).slice(0, 600) });
      return answer;
    }

    for (const route of routesOf(market)) {
      let spoilers;
      let plays = 0;
      async function spoil(request, send) {
        const right = partsOf(route, request);
        if (!spoilers) {
          spoilers = spoilersOf(route, right, { seed: SEED + crc32(route.name), effort: EFFORT });
          for (const [status, tooMuch] of oversized(route, request)) {
            const { statusCode } = await send(tooMuch);
            if (statusCode !== status) faults.push({ request: `oversized ${route.name}`, statusCode });
          }
        }
        let taken;
        while (spoilers.length > 0) {
          const answer = await probe(requestOf(route, spoilers.shift()(right)), send);
          if (answer.statusCode >= 300 || route.method === 'GET') continue;
          taken = answer;
          if (++plays < PLAYS && route.schema.body) break;
        }
        const answer = taken ?? (await probe(request, send));
        // If the right request is refused too, the others proved nothing. The row is played again with new people.
        if (answer.statusCode >= 300) spoilers = undefined;
        return answer;
      }
      do await play(route, spoil);
      while (spoilers?.length > 0);
    }

    expect(faults).toEqual([]);
    expect(log.lines).toEqual([]);
    expect((await verifyBooks(market.ctx)).problems).toEqual([]);
    // Input that stops at the schemas would prove little.
    expect(tally.taken).toBeGreaterThan(tally.sent / 10);
  },
  180_000 * EFFORT,
);

test('no page or file fails on a malformed address', async () => {
  const places = [...SUBJECT_PAGES, '/:id', '/assets/:id', '/sitemap-:id.xml'];
  const queries = LISTED_PAGES.slice(0, 5).map((page) => `${page}?category=:id&page=:id&q=:id&state=:id`);
  const failed = [];
  for (const place of [...places, ...queries]) {
    for (const text of [...TEXTS.map(encoded), '%', '%E0%A4', 'a'.repeat(5000)]) {
      const url = place.replaceAll(':id', text);
      if ((await market.app.inject({ url })).statusCode >= 500) failed.push(url.slice(0, 100));
    }
  }
  expect(failed).toEqual([]);
});
