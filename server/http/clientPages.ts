import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { FRONT_PAGES, LISTED_PAGES, SUBJECT_PAGES, UNLISTED_PAGES } from '../../contract/pages';
import type { Context } from '../context';
import { robots, sitemap, sitemapPart } from '../modules/pages/crawling';
import { tagsOf, UNLISTED_TAGS, type Head } from '../modules/pages/head';
import { listedHead } from '../modules/pages/listed';
import { SUBJECT_HEADS } from '../modules/pages/subjects';
import { notFound, Refusal } from '../refusals';
import { explain } from './errors';
import { limitRates, RATES } from './protection';
import { pageSender, type SendPage } from './sendPage';

type PageRequest = FastifyRequest<{ Params: { id: string } }>;

function servePages(app: FastifyInstance, ctx: Context, sendPage: SendPage): void {
  function serve(page: string, headOf: (request: PageRequest) => Promise<Head> | null): void {
    async function answer(request: PageRequest, reply: FastifyReply): Promise<FastifyReply> {
      // Whatever goes wrong, the client loads and says so in its own way. Only the status tells a crawler.
      const head = await headOf(request)?.catch((error: FastifyError) => {
        void reply.code(explain(error, request).status === 404 ? 404 : 503);
      });
      return head
        ? sendPage(reply, tagsOf(head, ctx.settings.publicUrl), FRONT_PAGES[page])
        : sendPage(reply, UNLISTED_TAGS);
    }
    for (const url of page === '/' ? [page] : [page, `${page}/`]) app.get(url, answer);
  }

  for (const page of LISTED_PAGES)
    serve(page, ({ url }) => listedHead(ctx, page, new URLSearchParams(url.split('?')[1])));
  for (const page of SUBJECT_PAGES)
    serve(page, ({ params: { id } }) =>
      /^\w+$/.test(id) ? SUBJECT_HEADS[page](ctx, id) : Promise.reject(notFound('file')),
    );
  for (const page of UNLISTED_PAGES) serve(page, () => null);
}

async function serveCrawlers(app: FastifyInstance, ctx: Context): Promise<void> {
  if (ctx.settings.rateLimit) await limitRates(app, ctx);
  const config = { rateLimit: { max: RATES.documents } };
  function sendMap(reply: FastifyReply, xml: string | null): FastifyReply {
    if (!xml) throw notFound('file');
    return reply.type('application/xml; charset=utf-8').send(xml);
  }

  app.get('/robots.txt', async () => robots(ctx));
  app.get('/sitemap.xml', { config }, async (_request, reply) => sendMap(reply, await sitemap(ctx)));
  app.get<{ Params: { part: string } }>(
    '/sitemap-:part(^[1-9]\\d{0,4}).xml',
    { config },
    async (request, reply) => sendMap(reply, await sitemapPart(ctx, Number(request.params.part))),
  );
}

/** Serves the built client to anyone: its files, and its one page, with a head and a status that fit the address. */
export async function serveClient(app: FastifyInstance, ctx: Context): Promise<void> {
  await app.register(fastifyStatic, {
    root: path.join(ctx.settings.clientDir, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  const sendPage = pageSender(ctx);
  servePages(app, ctx, sendPage);
  await app.register((scope) => serveCrawlers(scope, ctx));

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    const [address = ''] = url.split('?');
    if (/^\/api(\/|$)/.test(address) || !['GET', 'HEAD'].includes(method)) {
      throw new Refusal(404, 'no_such_route', {
        en: `There is no ${method} ${address}`,
        hi: `${method} ${address} मौजूद नहीं है`,
      });
    }
    // A browser that asks for a script from before a deploy must see it fail, so that it reloads.
    if (address.startsWith('/assets/')) throw notFound('file');
    return sendPage(reply.code(404), UNLISTED_TAGS);
  });
}
