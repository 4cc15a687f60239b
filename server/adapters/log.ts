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
  // The user and password of an address, and its query or fragment.
  [/(:\/\/)[^\s/]*@/g, `$1${HIDDEN}@`],
  [/(\/[^\s?#/]*)[?#][^\s"']+/g, `$1?${HIDDEN}`],
  // A name from the schema stays. Whatever else is quoted is a value, which may have quotes of its own.
  [/(?<!\w)"(?![a-z_.\d]+"(?!\w)).*"/gs, `"${HIDDEN}"`],
  [/“.*”/gs, `“${HIDDEN}”`],
  // E-mail addresses and UPI ids.
  [/[^\s<>"(/…]+@[^\s<>"')]+/g, HIDDEN],
  // Signed tokens, and random ones. Those are longer than our ids, and unlike a constraint's name.
  [/\beyJ[\w.-]+|\$argon2\S+|(?<![\w-])(?![a-z_]+\b)[\w-]{40,}/g, HIDDEN],
  // PANs and GSTINs.
  [/\b(\d\d)?[A-Z]{5}\d{4}[A-Z]([A-Z\d]{3})?\b/g, HIDDEN],
  // Phone and account numbers.
  [/(?<![\w-])\+?\d( ?\d){8,}(?![\w-])/g, HIDDEN],
];

function masked(text: string, secrets: string[]): string {
  const open = secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  return MASKS.reduce((rest, [pattern, mask]) => rest.replace(pattern, mask), open.slice(0, MOST_CHARACTERS));
}

const isError = (thrown: unknown): thrown is Error =>
  typeof thrown === 'object' && thrown !== null && 'message' in thrown && typeof thrown.message === 'string';

function messageOf(thrown: unknown, secrets: string[]): string {
  if (!isError(thrown)) return masked(String(thrown), secrets);
  // Drizzle's own message lists the statement's values.
  if (thrown instanceof DrizzleQueryError) return 'A statement failed';
  // PostgreSQL ends with the value at fault, and JSON's parser quotes it, however much it looks like a name.
  const data = thrown.name === 'SyntaxError' ? /".*"/s : /(?<=: )".*"$/s;
  return masked(thrown.message.replace(data, `"${HIDDEN}"`), secrets);
}

/** One line on a failure that is fit for staff to read. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof DrizzleQueryError && thrown.cause) return reasonOf(thrown.cause);
  return `${isError(thrown) ? `${thrown.name}: ` : ''}${messageOf(thrown, [])}`;
}

function described(thrown: unknown, secrets: string[], causes = MOST_CAUSES): object {
  const message = messageOf(thrown, secrets);
  if (!isError(thrown)) return { message };
  // A connection that fails on each of a host's addresses has no message of its own.
  const cause: unknown = thrown.cause ?? (thrown instanceof AggregateError ? thrown.errors[0] : undefined);
  const frames = thrown.stack?.replace(thrown.message, '').match(/^ +at .*/gm);
  return {
    type: thrown.constructor.name,
    message,
    ...Object.fromEntries(Object.entries(thrown).filter(([name]) => SAFE_FIELDS.includes(name))),
    query: thrown instanceof DrizzleQueryError ? thrown.query.slice(0, MOST_CHARACTERS) : undefined,
    stack: frames?.join('\n'),
    cause: cause && causes > 0 ? described(cause, secrets, causes - 1) : undefined,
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

/** The one logger. Errors and sentences are masked here, so that no caller has to think of what they hold. */
export function openLog(settings: Settings, destination?: DestinationStream): Logger {
  const secrets = secretsOf(settings);
  const sentence = (text: unknown) => (text === 'request' ? text : masked(String(text), secrets));
  return pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: {
        err: (thrown: unknown) => described(thrown, secrets),
        msg: sentence,
        reason: sentence,
        // Fastify adds the request to some lines of its own, with its address and its caller's.
        req: ({ method }: { method: string }) => ({ method }),
      },
    },
    destination,
  );
}
