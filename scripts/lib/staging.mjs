import { fail } from './run.mjs';

/** @type {(url: string) => Promise<Response>} */
const ask = (url) =>
  fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(30_000) }).catch((error) =>
    fail(
      `E2E_BASE_URL: ${url} does not answer (${error.cause?.code ?? error.cause?.message ?? error.message}).`,
    ),
  );

/**
 * The origin of a demo that the specs can run on. Ends the script, having only read, if it is anything else.
 * @param {string} setting
 * @returns {Promise<string>}
 */
export async function stagingDemo(setting) {
  if (!/^https?:\/\//.test(setting) || !URL.canParse(setting))
    fail('E2E_BASE_URL must be an address, such as https://staging.example.com.');
  const { origin } = new URL(setting);
  /** @type {(why: string) => never} */
  const refuse = (why) => fail(`E2E_BASE_URL: ${origin} ${why}`);

  const page = await ask(`${origin}/sign-in`);
  const elsewhere = page.headers.get('location');
  if (elsewhere) refuse(`leads on to ${elsewhere}. Name the address that serves the shop.`);
  const written = /<script id="settings"[^>]*>(.*?)<\/script>/s.exec(await page.text())?.[1];
  if (!written) refuse(`does not serve Karigar (it answers ${page.status}).`);

  /** @type {import('../../contract/clientSettings').ClientSettings} */
  const { demo, razorpay, firebase } = JSON.parse(written);
  if (!demo)
    refuse('is a real market, not a demo. The specs place orders and move the clock, so none was run.');
  if (razorpay || firebase)
    refuse('has keys for Razorpay or Firebase. The specs need the test gateway and the built-in sign-in.');

  const clock = await ask(`${origin}/api/demo/clock`);
  if (!clock.ok) refuse('has no clock for the specs to move. Give it the version of this checkout.');
  if (clock.headers.has('x-ratelimit-limit'))
    refuse('limits sign-ins to fewer than the specs need. Start it with RATE_LIMIT=off.');
  return origin;
}
