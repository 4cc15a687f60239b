import { parse } from 'csv-parse/sync';
import { tellOfUnreadMessages } from './modules/conversations/letters';
import { sendDueMail } from './modules/mail/delivery';
import { BANK } from './testing/applicant';
import { newCast } from './testing/cast';
import { isFor, routesOf, rowPlayer } from './testing/everyRoute';
import { mailServerForFile } from './testing/mailServer';
import { marketForFile } from './testing/market';
import { pagesIn, refundOne, travel } from './testing/papers';
import { ok } from './testing/person';

/** A formula, an element, an entity, the end of a PDF's string and of a cell, a replacement pattern and a header. */
const ON_ONE_LINE = `=<x-y a="'">&lt;\\),$&`;
const MARKUP = `${ON_ONE_LINE}\r\nX-Y: z`;
const ESCAPED = '=&lt;x-y a=&quot;&#39;&quot;&gt;&amp;lt;\\),$&amp;';

/** These name something, or are single words, so other text in them is refused. */
const NAMES =
  /(^id|^terms|Ids?|token|password|signature|category|images?|photos|scan|avatar|portrait|banner|couponCode|upTo|orderNumber)$/i;
const PLAIN_RULES = ['required', 'min', 'max', 'storable'];

/** Puts markup before what each free text holds, and into those that were left out. */
function marked(field, value, name = '') {
  if (NAMES.test(name) || String(value).startsWith(MARKUP)) return value;
  if (field.fields)
    return (
      value && {
        ...value,
        ...Object.fromEntries(
          Object.entries(field.fields).map(([key, inner]) => [key, marked(inner, value[key], key)]),
        ),
      }
    );
  if (field.innerType)
    return (value ?? (/tags|materials/.test(name) ? [''] : undefined))?.map((entry) =>
      marked(field.innerType, entry),
    );
  const isFree =
    field.type === 'string' &&
    field.oneOf.length === 0 &&
    field.tests.every((test) => PLAIN_RULES.includes(test.name));
  return isFree
    ? `${MARKUP} ${value ?? ''}`.slice(0, field.tests.find((test) => test.name === 'max').params.max)
    : value;
}

const smtp = mailServerForFile();
const market = marketForFile(() => ({
  LOG_LEVEL: 'silent',
  SMTP_URL: smtp.url(),
  MAIL_FROM: 'care@example.test',
}));
const files = { 'text/csv': [], 'application/pdf': [] };
let letters;

function markEveryRequest(routes) {
  const inject = market.app.inject.bind(market.app);
  market.app.inject = async (request) => {
    const body = routes.find((route) => route.schema.body && isFor(route, request))?.schema.body;
    const answer = await inject(
      body ? { ...request, payload: marked(body.describe(), request.payload ?? {}) } : request,
    );
    files[answer.headers['content-type']?.split(';')[0]]?.push({
      url: request.url,
      bytes: answer.rawPayload,
    });
    return answer;
  };
}

async function markedCast() {
  const cast = await newCast(market);
  for (const someone of [cast.shopper, cast.artisan, cast.support, cast.admin])
    ok(await someone.patch('/firebase-auth/profile', {}));
  ok(await cast.artisan.put('/artisans/profile', {}));
  return cast;
}

/** A month in which one shop sells, refunds and is paid, and every paper that comes of it. */
async function tradeForAMonth() {
  const { shopper, artisan, admin, vase } = await markedCast();
  const desk = { email: 'desk@example.test', phone: '9876543210' };
  const operator = { ...desk, officerEmail: desk.email, officerPhone: desk.phone };
  ok(
    await admin.put('/admin/settings', {
      operator,
      registration: { state: 'Rajasthan', gstin: '08ABCPE1234F1ZB' },
    }),
  );
  ok(await artisan.put('/seller/bank', BANK));
  const [kept, refunded] = [await shopper.buy(vase), await shopper.buy(vase)];
  for (const status of ['shipped', 'delivered']) ok(await artisan.move(kept, status));
  await refundOne(artisan, refunded);
  await market.sendRefunds();
  ok(await artisan.get('/products/artisan/export'));
  ok(await artisan.get('/orders/artisan/export'));

  await travel(market, '2027-01-20T06:30:00Z', shopper, artisan, admin);
  ok(await admin.put('/admin/settings', { registration: { state: 'Rajasthan', gstin: '08ABCPE1234F1ZB' } }));
  const { batch } = ok(await admin.post('/admin/batches', { artisanIds: [artisan.id] }));
  ok(await admin.post(`/admin/batches/${batch.id}/file`));
  for (const sheet of ['sales', 'statement']) ok(await artisan.get(`/seller/months/2026-12/${sheet}`));
  for (const sheet of ['tcs', 'tds', 'unregistered', 'commission'])
    ok(await admin.post(`/admin/months/2026-12/tax/${sheet}`));
  const { items: invoices } = ok(await artisan.get('/seller/commission-invoices'));
  for (const { id } of [...(await shopper.read(refunded)).parcels[0].documents, ...invoices])
    ok(await artisan.get(`/documents/${id}`));
}

beforeAll(async () => {
  const routes = routesOf(market).filter(({ method, schema }) => method !== 'GET' || schema.produces);
  markEveryRequest(routes);
  const play = rowPlayer(market, markedCast);
  for (const route of routes) await play(route, (request, send) => send(request));
  await tradeForAMonth();
  await tellOfUnreadMessages(market.ctx);

  // One of each kind is enough: letters of a kind differ only in their numbers.
  await market.ctx.db.execute(`update outbox set status = 'kept' where id not in
    (select min(id) from outbox group by regexp_replace(subject || text, '\\S*\\d\\S*', '', 'g'))`);
  await sendDueMail(market.ctx);
  letters = smtp.received;
});

test('markup stays text in every letter’s HTML, text and headers', () => {
  const count = (text, part) => text.split(part).length - 1;
  const headers = ['from', 'to', 'reply-to', 'subject', 'message-id', 'date', 'mime-version', 'content-type'];

  expect(letters.filter(({ text }) => text.includes(ON_ONE_LINE)).length).toBeGreaterThan(40);
  for (const { subject, text, html, recipients, ...letter } of letters) {
    expect(html).not.toContain('<x-y');
    expect([subject, count(html, ESCAPED)]).toEqual([subject, count(subject + text, ON_ONE_LINE)]);
    expect(letter.headers.map(({ key }) => key).filter((key) => !headers.includes(key))).toEqual([]);
    expect([subject, recipients.length]).toEqual([expect.not.stringMatching(/[\r\n]/), 1]);
  }
});

test('markup is drawn as it was typed in every kind of PDF', async () => {
  const texts = await Promise.all(
    files['application/pdf'].map(async ({ bytes }) => (await pagesIn(bytes)).join(' ')),
  );

  expect(texts).toHaveLength(4);
  for (const text of texts) expect(text).toContain(ON_ONE_LINE);
});

test('markup stays in its cell, and is no formula, in every spreadsheet', () => {
  const holding = new Set();
  for (const { url, bytes } of files['text/csv']) {
    const cells = parse(bytes, { bom: true }).flat();
    expect([url, cells.filter((cell) => /^\s*(=|X-Y)/.test(cell))]).toEqual([url, []]);
    if (cells.some((cell) => cell.includes(ON_ONE_LINE)))
      holding.add(
        url
          .split('/')
          .slice(-2)
          .join('/')
          .replace(/^\w{20}\//, ''),
      );
  }

  expect([...holding]).toEqual(
    expect.arrayContaining([
      'artisan/export',
      'file',
      '2026-12/statement',
      'tax/tcs',
      'tax/tds',
      'tax/commission',
    ]),
  );
});
