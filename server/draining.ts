import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const SWEEP_MS = 100;

/**
 * Returns a close that resolves once every request has its answer. Node's own closes only the connections that are
 * idle at that moment, and then waits for the browsers and proxies that keep theirs open.
 */
export function drainable(server: Server): () => Promise<void> {
  const latestAnswers = new Map<Socket, ServerResponse | undefined>();
  server.on('connection', (socket) => {
    latestAnswers.set(socket, undefined);
    socket.once('close', () => latestAnswers.delete(socket));
  });
  server.on('request', ({ socket }, response) => {
    if (latestAnswers.has(socket)) latestAnswers.set(socket, response);
  });

  function closeIdle(): void {
    server.closeIdleConnections();
    // To Node, a connection that a browser has opened ahead of need is in the middle of a request.
    for (const socket of latestAnswers.keys()) if (socket.bytesRead === 0) socket.destroy();
  }

  const sayLast = (response?: ServerResponse): void => {
    if (response?.headersSent === false) response.setHeader('connection', 'close');
  };

  return async () => {
    latestAnswers.forEach(sayLast);
    server.prependListener('request', (_request, response) => sayLast(response));
    const sweeping = setInterval(closeIdle, SWEEP_MS);
    await new Promise((closed) => server.close(closed));
    clearInterval(sweeping);
  };
}

/** False if the time ran out first. */
export async function within(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, ms, false)));
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}
