import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import type { Read } from '../../contract/drawing';
import type { Context } from '../context';
import { pageDrawer } from '../modules/pages/drawing';
import { pageLanguageOf } from './language';
import { settingsForClient, settingsTag } from './settingsTag';

const POLICY = 'content-security-policy';

const ENCODERS = {
  br: (html: string) => promisify(brotliCompress)(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (html: string) => promisify(gzip)(html),
};

/** Asks our own API with none of the visitor's headers, so a page holds only what any guest may see. It counts against their rate. */
const readAsGuest =
  ({ server, ip }: FastifyRequest): Read =>
  async (address) => {
    const response = await server.inject({ url: `/api${address}`, remoteAddress: ip });
    return response.statusCode === 200 ? response.json<unknown>() : undefined;
  };

function allowStyles(reply: FastifyReply, hashes: string[]): void {
  const policy = String(reply.getHeader(POLICY));
  if (hashes.length > 0 && !policy.includes('style-src-attr'))
    void reply.header(POLICY, `${policy};style-src-attr 'unsafe-hashes' ${hashes.join(' ')}`);
}

/** `tags` go into the head. With the name of its `chunk`, the page is sent drawn. */
export type SendPage = (reply: FastifyReply, tags: string, chunk?: string) => Promise<FastifyReply>;

export function pageSender(ctx: Context): SendPage {
  const draw = pageDrawer(ctx);
  return async (reply, tags, chunk) => {
    const { request, cspNonce: nonce } = reply;
    const settings = await settingsForClient(ctx);
    const visit = {
      address: request.url,
      language: pageLanguageOf(request),
      read: readAsGuest(request),
      settings,
      nonce,
    };
    const drawn = chunk
      ? await draw({ ...visit, chunk }).catch((err: unknown) =>
          request.log.error({ err }, 'A page could not be drawn, so the browser will draw it'),
        )
      : null;
    if (drawn) allowStyles(reply, drawn.styleHashes);
    const page = drawn?.html ?? (await readFile(path.join(ctx.settings.clientDir, 'index.html'), 'utf8'));
    const html = page.replace('</head>', () => `${tags}${settingsTag(settings, nonce.style)}</head>`);

    const encoding = (['br', 'gzip'] as const).find((name) => new Negotiator(request).encoding([name]));
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', vary: 'accept-encoding, accept-language, cookie' })
      .headers(encoding ? { 'content-encoding': encoding } : {})
      .send(encoding ? await ENCODERS[encoding](html) : html);
  };
}
