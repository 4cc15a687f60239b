import type { FastifyInstance, FastifyRequest } from 'fastify';

const OUR_ID = /^[\da-f]{20}$/;
const PLAIN_WORD = /^([a-z]+(-[a-z]+)?)?$/;

/** A path can hold a piece's serial, or whatever was pasted. So only our own ids are filled into the route. */
export function loggedPath({ routeOptions, params, url }: FastifyRequest): string {
  const route = routeOptions.url;
  if (route)
    return route.replace(/:(\w+)/g, (place, name: string) => {
      const value = String((params as Record<string, unknown>)[name]);
      return OUR_ID.test(value) ? value : place;
    });
  const segments = url.split('?', 1).join().split('/', 6);
  return segments
    .map((segment) => (segment.length < 16 && PLAIN_WORD.test(segment) ? segment : '…'))
    .join('/');
}

export function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', async (request, reply) => {
    void reply.header('x-request-id', request.id);
  });
  app.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) => {
    const { log, method, url, actor } = request;
    const isFile = method === 'GET' && /^\/(assets|api\/images)\//.test(url);
    log[isFile ? 'debug' : 'info'](
      { method, path: loggedPath(request), status, ms: Math.round(elapsedTime), user: actor?.id },
      'request',
    );
  });
}
