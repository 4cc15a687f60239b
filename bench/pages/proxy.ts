import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';

const TEXT = /html|javascript|css|json|svg/;
const STATIC = /javascript|css/;

const compress = (body: Buffer, quality: number): Promise<Buffer> =>
  promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });

/**
 * Stands before a shop, takes its answers uncompressed, and sends them under brotli as a CDN would:
 * static files at the best quality, the rest at a quick one. Returns its own address.
 */
export async function compressingProxy(port: number): Promise<string> {
  const kept = new Map<string | undefined, Promise<Buffer>>();
  const proxy = createServer((asked, reply) => {
    const { url, method } = asked;
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const onward = request({ host: '127.0.0.1', port, path: url, method, headers }, (answer) => {
      const { 'content-length': _length, 'transfer-encoding': _chunks, ...passed } = answer.headers;
      const type = passed['content-type'] ?? '';
      if (!TEXT.test(type) || answer.statusCode !== 200)
        return void answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
      void buffer(answer)
        .then((body) => {
          if (STATIC.test(type) && !kept.has(url)) kept.set(url, compress(body, 11));
          return kept.get(url) ?? compress(body, 5);
        })
        .then(
          (body) =>
            reply
              .writeHead(200, { ...passed, 'content-encoding': 'br', 'content-length': body.length })
              .end(body),
          () => reply.destroy(),
        );
    });
    asked.pipe(onward.on('error', () => reply.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}
