// Usage: node browser.mjs weigh URL [LANGUAGE] | score URL [simulate|devtools]. Prints JSON. It lives beside the packages that it needs.
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';

/** Every script that a new visitor's browser fetches, until they have scrolled to the foot of the page. */
async function weigh(port, url, language = 'en') {
  const page = await (await puppeteer.connect({ browserURL: `http://127.0.0.1:${port}` })).newPage();
  // The proxy compresses each script at its first request.
  page.setDefaultTimeout(180_000);
  const session = await page.createCDPSession();
  await session.send('Emulation.setUserAgentOverride', {
    userAgent: await page.browser().userAgent(),
    acceptLanguage: language,
  });
  const sizes = [];
  page.on('response', (response) => {
    const headers = response.headers();
    if (/javascript/.test(headers['content-type'])) sizes.push(Number(headers['content-length']));
  });
  const response = await page.goto(url, { waitUntil: 'networkidle0' });
  if (!response.ok()) throw new Error(`${url} answered ${response.status()}`);
  while (
    await page.evaluate(
      'scrollBy(0, innerHeight), scrollY + innerHeight < document.documentElement.scrollHeight - 1',
    )
  )
    await sleep(100);
  await page.waitForNetworkIdle();
  // Karigar's first script is in the page. EverShop's inline scripts hold data, and are not counted.
  const inline = await page.$$eval('script[nonce]:not([src], [type])', (tags) =>
    tags.map(({ text }) => text),
  );
  return [...sizes, ...inline.map((code) => brotliCompressSync(code).length)].reduce(
    (sum, size) => sum + size,
    0,
  );
}

/** With Lighthouse's defaults: a mid-range phone on slow 4G. */
async function score(port, url, throttlingMethod = 'simulate') {
  const { lhr } = await lighthouse(url, {
    port,
    throttlingMethod,
    onlyCategories: ['performance'],
    disableFullPageScreenshot: true,
  });
  if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
  const [lcp, blocking, shift] = [
    'largest-contentful-paint',
    'total-blocking-time',
    'cumulative-layout-shift',
  ].map((name) => lhr.audits[name].numericValue);
  return { score: Math.round(lhr.categories.performance.score * 100), lcp, blocking, shift };
}

const OFFLINE = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

const [job, ...args] = process.argv.slice(2);
const chrome = await launch({ chromeFlags: ['--headless=new', '--no-sandbox', OFFLINE] });
try {
  console.log(JSON.stringify(await { weigh, score }[job](chrome.port, ...args)));
} finally {
  await chrome.kill();
}
