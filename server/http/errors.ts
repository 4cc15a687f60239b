import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { referenceOf } from '../../contract/references';
import { reasonOf } from '../adapters/log';
import type { Context } from '../context';
import { openNotebook, type Notebook } from '../modules/incidents/notebook';
import { Refusal } from '../refusals';
import { joined, type Words } from '../words';
import { languageOf } from './language';
import { outageRefusal } from './outages';

declare module 'fastify' {
  interface FastifyInstance {
    incidents: Notebook;
  }
}

const FRAMEWORK_REFUSALS: Record<string, [status: number, code: string, words: Words]> = {
  FST_ERR_CTP_INVALID_JSON_BODY: [
    400,
    'malformed_json',
    { en: 'The request body is not valid JSON', hi: 'अनुरोध का JSON सही नहीं है' },
  ],
  FST_ERR_CTP_INVALID_MEDIA_TYPE: [
    415,
    'unsupported_type',
    { en: 'Send the request body as application/json', hi: 'अनुरोध application/json के रूप में भेजें' },
  ],
  FST_ERR_BAD_URL: [
    400,
    'invalid',
    { en: 'The address is not validly encoded', hi: 'यह लिंक सही ढंग से नहीं लिखा है' },
  ],
  FST_INVALID_MULTIPART_CONTENT_TYPE: [
    415,
    'unsupported_type',
    { en: 'Send the file as multipart/form-data', hi: 'फ़ाइल multipart/form-data के रूप में भेजें' },
  ],
};

const tooLarge = (kilobytes: number): Refusal =>
  new Refusal(413, 'too_large', {
    en: `A request body can be at most ${kilobytes} kB`,
    hi: `अनुरोध ज़्यादा से ज़्यादा ${kilobytes} kB का हो सकता है`,
  });

function refusalOf(error: FastifyError, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') return tooLarge(request.routeOptions.bodyLimit / 1024);
  const known = FRAMEWORK_REFUSALS[error.code];
  if (known) return new Refusal(...known);
  if (error.statusCode && error.statusCode < 500)
    return new Refusal(error.statusCode, 'invalid', {
      en: error.message,
      hi: `यह अनुरोध पढ़ा नहीं जा सका (${error.message})`,
    });
  return outageRefusal(error);
}

const ourFault = (): Refusal =>
  new Refusal(500, 'server_error', {
    en: 'Something went wrong on our side. Please try again.',
    hi: 'हमारी तरफ़ से कुछ गड़बड़ हो गई। कृपया फिर कोशिश करें।',
  });

/** What the caller is told of an error. One that is not theirs is kept for support, under a reference. */
export function explain(error: FastifyError, request: FastifyRequest): Refusal {
  const known = refusalOf(error, request);
  if (known && known.status < 500) return known;
  const { status, code, words, fields, more } = known ?? ourFault();
  const reference = referenceOf(request.id);
  request.log[known ? 'warn' : 'error']({ err: error, reference }, 'request failed');
  request.server.incidents.note({
    ...{ id: request.id, reference, status, code, userId: request.actor?.id },
    route: `${request.method} ${request.routeOptions.url ?? ''}`,
    cause: reasonOf(error).replaceAll('\0', ''),
  });
  const quoted = { en: `(Reference ${reference})`, hi: `(संदर्भ ${reference})` };
  return new Refusal(status, code, joined([words, quoted], ' '), fields, { ...more, reference });
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = explain(error, request);
  if (refusal.more.retryAfter) void reply.header('retry-after', refusal.more.retryAfter);
  void reply
    .code(refusal.status)
    .header('cache-control', 'no-store')
    .header('vary', 'accept-language')
    .send(refusal.bodyIn(languageOf(request)));
}

export function answerErrors(app: FastifyInstance, ctx: Context): void {
  app.decorate('incidents', openNotebook(ctx));
  app.addHook('onClose', () => app.incidents.close());
  app.setErrorHandler(answerError);
}
