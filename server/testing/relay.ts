import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Client } from 'pg';

/** A way to a test's PostgreSQL that the test can break. */
export async function relayTo(url) {
  const { host, port } = new Client(url);
  const relay = {
    /** A connection is cut when it sends this text. */
    cutAt: undefined,
    /** Nothing is passed on, and nothing is closed. */
    isSilent: false,
    close: () => new Promise((closed) => server.close(closed)),
  };
  const server = createServer((near) => {
    const far = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay();
      from.on('error', () => undefined).on('close', () => to.destroy());
      from.on('data', (bytes) => {
        if (from === near && relay.cutAt && bytes.includes(relay.cutAt)) near.destroy();
        else if (!relay.isSilent) to.write(bytes);
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const through = Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` });
  through.searchParams.delete('host');
  return Object.assign(relay, { url: through.href });
}
