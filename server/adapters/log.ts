import { unescape } from 'node:querystring';
import { DrizzleQueryError } from 'drizzle-orm';
import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from '../settings';

const HIDDEN = '…';
const MOST_CHARACTERS = 2000;
const MOST_CAUSES = 4;

/** What tells errors apart. The rest may hold a row, a request, a recipient or a key, so it is never read. */
const SAFE_FIELDS = ['code', 'errno', 'syscall', 'statusCode', 'table', 'column', 'constraint', 'routine'];

const MASKS: [RegExp, string][] = [
  [/(:\/\/)[^\s/]*@/g, `$1${HIDDEN}@`],
  [/(\/[^\s?#]*)[?#][^\s"']+/g, `$1?${HIDDEN}`],
  // A name of the schema or the code stays. Whatever else a library quotes is the value that it could not use.
  [/"(?![\w.]*"(?:\W|$))(?<=(?:^|\W)").*"/gs, `"${HIDDEN}"`],
  [/“.*”/gs, `“${HIDDEN}”`],
  // E-mail addresses and UPI ids.
  [/[^\s<>"'(/…]+@[^\s<>"')]+/g, HIDDEN],
  // Tokens and hashes, which are longer than our ids and than a UUID.
  [/[\w+=$-]{40,}/g, HIDDEN],
  // PANs and GSTINs.
  [/\b(\d\d)?[A-Z]{5}\d{4}[A-Z]([A-Z\d]{3})?\b/g, HIDDEN],
  // Phone and account numbers.
  [/(?<![\w-])\+?\d( ?\d){8,}(?![\w-])/g, HIDDEN],
];

const masked = (text: string): string =>
  MASKS.reduce((rest, [pattern, mask]) => rest.replace(pattern, mask), text.slice(0, MOST_CHARACTERS));

function messageOf(error: Error): string {
  // Drizzle's own message lists the statement's values.
  if (error instanceof DrizzleQueryError) return 'A statement failed';
  // PostgreSQL's class 22 and JSON's parser quote the data itself, however much it looks like a name.
  const quotesData = error.name === 'SyntaxError' || ('code' in error && /^22/.test(String(error.code)));
  return masked(quotesData ? error.message.replace(/".*"/s, `"${HIDDEN}"`) : error.message);
}

const isError = (thrown: unknown): thrown is Error =>
  typeof thrown === 'object' && thrown !== null && 'message' in thrown && typeof thrown.message === 'string';

/** One line on a failure that is fit for staff to read. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof DrizzleQueryError && thrown.cause) return reasonOf(thrown.cause);
  return isError(thrown) ? `${thrown.name}: ${messageOf(thrown)}` : masked(String(thrown));
}

function described(thrown: unknown, clean: (text: string) => string, causes = MOST_CAUSES): object {
  if (!isError(thrown)) return { message: clean(masked(String(thrown))) };
  const fields = Object.entries(thrown).filter(([name]) => SAFE_FIELDS.includes(name));
  // A connection that fails on each of a host's addresses has no message of its own.
  const cause: unknown = thrown.cause ?? (thrown instanceof AggregateError ? thrown.errors[0] : undefined);
  return {
    type: thrown.name,
    message: clean(messageOf(thrown)),
    ...Object.fromEntries(fields),
    query: thrown instanceof DrizzleQueryError ? thrown.query.slice(0, MOST_CHARACTERS) : undefined,
    stack: thrown.stack
      ?.replace(thrown.message, '')
      .match(/^ +at .*/gm)
      ?.join('\n'),
    cause: cause && causes > 0 ? described(cause, clean, causes - 1) : undefined,
  };
}

function secretsOf({ databaseUrl, smtp, razorpay, bucket }: Settings): string[] {
  const passwords = [databaseUrl, smtp?.url].flatMap((url) => /:\/\/[^:/]*:(.+)@/.exec(url ?? '')?.[1] ?? []);
  return [
    ...passwords.flatMap((password) => [password, unescape(password)]),
    ...(razorpay ? [razorpay.keySecret, ...razorpay.webhookSecrets] : []),
    ...(bucket ? [bucket.secretAccessKey] : []),
  ];
}

/** The one logger. Errors and sentences pass through here, so that no caller has to think of what they hold. */
export function openLog(settings: Settings, destination?: DestinationStream): Logger {
  const secrets = secretsOf(settings);
  const clean = (text: string) => secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  const sentence = (text: unknown) => (text === 'request' ? text : clean(masked(String(text))));
  return pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: {
        err: (thrown: unknown) => described(thrown, clean),
        msg: sentence,
        reason: sentence,
        // Fastify adds the request to some lines of its own, with its address and its caller's.
        req: ({ method }: { method: string }) => ({ method }),
      },
    },
    destination,
  );
}
