import type { FastifyInstance } from 'fastify';
import { ValidationError, type AnySchema } from 'yup';
import { LIMITS } from '../../contract/limits';
import { Refusal } from '../refusals';
import { checkIn, inEach, joined, type Words } from '../words';

const FULL_STOP = { en: '. ', hi: '। ' };

/** Only a request that is wrong is checked again, in each language. */
function read(schema: AnySchema, input: object): { value: unknown } | { error: Refusal } {
  const check = (): unknown =>
    schema.validateSync(input, { abortEarly: false, stripUnknown: true, disableStackTrace: true });
  const value = checkIn('en', check);
  if (!(value instanceof ValidationError)) return { value };

  const errors = inEach((language) => checkIn(language, check) as ValidationError);
  const fields: Record<string, Words> = {};
  for (const [at, { path }] of value.inner.entries()) {
    if (path) fields[path] ??= inEach((language) => errors[language].inner[at]?.message ?? '');
  }
  const told = Object.values(fields).slice(0, 5);
  const sentence = inEach(
    (language) => joined(told, FULL_STOP[language])[language] || errors[language].message,
  );
  return { error: new Refusal(400, 'invalid', sentence, fields) };
}

const withoutBlanks = (query: object): object =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => String(value).trim() !== ''));

function isDeeperThan(most: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return most === 0 || Object.values(value).some((inner) => isDeeperThan(most - 1, inner));
}

const tooDeep = (): Refusal =>
  new Refusal(400, 'invalid', {
    en: `A request body can be nested at most ${LIMITS.jsonDepth} levels deep`,
    hi: `अनुरोध में एक के अंदर एक ज़्यादा से ज़्यादा ${LIMITS.jsonDepth} स्तर हो सकते हैं`,
  });

export function readRequests(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  // Many clients label every request as JSON, even a DELETE with nothing in it.
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') return done(null, undefined);
    void parseJson(request, body, (error, value: unknown) =>
      done(error ?? (isDeeperThan(LIMITS.jsonDepth, value) ? tooDeep() : null), value),
    );
  });

  app.setValidatorCompiler<AnySchema>(({ schema, httpPart }) => (sent: object | null) => {
    const input = httpPart === 'querystring' ? withoutBlanks(sent ?? {}) : (sent ?? {});
    try {
      return read(schema, input);
    } catch (error) {
      // yup trips over keys that objects inherit, such as "toString", before it can name them.
      if (!(error instanceof TypeError)) throw error;
      return {
        error: new Refusal(400, 'invalid', {
          en: 'A field has a name that is reserved',
          hi: 'एक खाने का नाम ऐसा है जो इस्तेमाल नहीं हो सकता',
        }),
      };
    }
  });
}
