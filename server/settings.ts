import path from 'node:path';
import type { FirebaseSettings, Operator } from '../contract/clientSettings';
import { checkEnvironment, entriesOf, wrongSettings, type Environment, type Variables } from './environment';

const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;

export interface RazorpaySettings {
  mode: 'test' | 'live';
  keyId: string;
  keySecret: string;
  /** Razorpay signs its retries with the secret that was current when the event happened. */
  webhookSecrets: string[];
  apiUrl: string;
}

export interface BucketSettings {
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Settings {
  port: number;
  host: string;
  /** Where people reach the market. Links in mail start with it, and never with what a request claims. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  /** Null where pictures are kept in the data folder. */
  bucket: BucketSettings | null;
  demo: boolean;
  cache: boolean;
  rateLimit: boolean;
  trustedProxies: number;
  /** Other sites whose pages may call the API, each as a browser names it. */
  corsOrigins: string[];
  orderExpirySeconds: number;
  /** In basis points. */
  commissionRate: number;
  smtp: { url: string; from: string } | null;
  firebase: FirebaseSettings | null;
  razorpay: RazorpaySettings | null;
  analyticsId: string | null;
  operator: Operator | null;
  apiUrl: string;
  clientDir: string;
  logLevel: string;
}

export const addressOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Settings that are each fine alone, and wrong together. */
function conflicts(env: Environment): string[] {
  const isReal = env.DEMO === 'false';
  const razorpayKeys = [env.RAZORPAY_KEY_ID, env.RAZORPAY_KEY_SECRET, env.RAZORPAY_WEBHOOK_SECRET];
  const bucketKeys = [env.S3_BUCKET_URL, env.S3_ACCESS_KEY_ID, env.S3_SECRET_ACCESS_KEY];
  return [
    env.DEMO === undefined &&
      !LOOPBACK.test(env.HOST) &&
      `HOST=${env.HOST} would open the demo, whose passwords are public, to the network. ` +
        'Set DEMO=false for a real market, or DEMO=true if you mean it.',
    bucketKeys.some(Boolean) &&
      !bucketKeys.every(Boolean) &&
      'A bucket needs all of S3_BUCKET_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY',
    env.SMTP_URL && !env.MAIL_FROM && 'SMTP_URL needs MAIL_FROM, the address that letters come from',
    env.SMTP_URL && isReal && !env.PUBLIC_URL && 'SMTP_URL needs PUBLIC_URL, for the links in letters',
    Boolean(env.FIREBASE_API_KEY) !== Boolean(env.FIREBASE_PROJECT_ID) &&
      'Firebase needs both FIREBASE_API_KEY and FIREBASE_PROJECT_ID',
    env.FIREBASE_AUTH_EMULATOR_HOST &&
      isReal &&
      'FIREBASE_AUTH_EMULATOR_HOST would let anyone sign in as anyone, because its tokens are unsigned. ' +
        'Remove it from a real market.',
    razorpayKeys.some(Boolean) &&
      !razorpayKeys.every(Boolean) &&
      'Razorpay needs all of RAZORPAY_KEY_ID, RAZORPAY_KEY_SECRET and RAZORPAY_WEBHOOK_SECRET',
    env.RAZORPAY_KEY_ID &&
      isReal &&
      !env.PUBLIC_URL &&
      'Razorpay needs PUBLIC_URL, to send buyers back to after they pay',
    env.RAZORPAY_KEY_ID?.startsWith('rzp_live_') &&
      !isReal &&
      'A demo must not take real money. Use Razorpay’s test keys, or set DEMO=false.',
  ].filter((problem): problem is string => Boolean(problem));
}

function firebaseOf(env: Environment): FirebaseSettings | null {
  const { FIREBASE_API_KEY: apiKey, FIREBASE_PROJECT_ID: projectId } = env;
  if (!apiKey || !projectId) return null;
  const authDomain = env.FIREBASE_AUTH_DOMAIN ?? `${projectId}.firebaseapp.com`;
  return { apiKey, projectId, authDomain, emulator: env.FIREBASE_AUTH_EMULATOR_HOST ?? null };
}

function operatorOf(env: Environment): Operator | null {
  const { OPERATOR_NAME: name = '', OPERATOR_EMAIL: email = '', OPERATOR_PHONE: phone = '' } = env;
  const { OPERATOR_ADDRESS, GRIEVANCE_OFFICER, GRIEVANCE_EMAIL, GRIEVANCE_PHONE } = env;
  const given = [name, email, phone, OPERATOR_ADDRESS, GRIEVANCE_OFFICER, GRIEVANCE_EMAIL, GRIEVANCE_PHONE];
  if (!given.some(Boolean)) return null;
  const officer = {
    name: GRIEVANCE_OFFICER ?? '',
    title: env.GRIEVANCE_OFFICER_TITLE,
    email: GRIEVANCE_EMAIL ?? email,
    phone: GRIEVANCE_PHONE ?? phone,
  };
  return { name: name || 'Karigar', address: OPERATOR_ADDRESS ?? '', email, phone, officer };
}

const withoutLastSlash = (url: string): string => url.replace(/\/+$/, '');

function razorpayOf(env: Environment): RazorpaySettings | null {
  const { RAZORPAY_KEY_ID: keyId, RAZORPAY_KEY_SECRET: keySecret } = env;
  if (!keyId || !keySecret) return null;
  return {
    mode: keyId.startsWith('rzp_live_') ? 'live' : 'test',
    keyId,
    keySecret,
    webhookSecrets: [env.RAZORPAY_WEBHOOK_SECRET, env.RAZORPAY_PREVIOUS_WEBHOOK_SECRET].flatMap(
      (secret) => secret ?? [],
    ),
    apiUrl: withoutLastSlash(env.RAZORPAY_API_URL),
  };
}

function bucketOf(env: Environment): BucketSettings | null {
  const { S3_BUCKET_URL: url, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!url || !accessKeyId || !secretAccessKey) return null;
  return { url: withoutLastSlash(url), region: env.S3_REGION, accessKeyId, secretAccessKey };
}

export function readSettings(variables: Variables): Settings {
  const env = checkEnvironment(variables);
  const problems = conflicts(env);
  if (problems.length > 0) throw wrongSettings(problems);
  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: withoutLastSlash(env.PUBLIC_URL ?? addressOf(env.HOST, env.PORT)),
    dataDir: path.resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    bucket: bucketOf(env),
    demo: env.DEMO !== 'false',
    cache: env.CACHE === 'on',
    rateLimit: env.RATE_LIMIT === 'on',
    trustedProxies: env.TRUSTED_PROXIES,
    corsOrigins: entriesOf(env.CORS_ORIGINS).map((address) => new URL(address).origin),
    orderExpirySeconds: env.ORDER_EXPIRY_SECONDS,
    commissionRate: Math.round(env.COMMISSION_PERCENT * 100),
    smtp: env.SMTP_URL && env.MAIL_FROM ? { url: env.SMTP_URL, from: env.MAIL_FROM } : null,
    firebase: firebaseOf(env),
    razorpay: razorpayOf(env),
    analyticsId: env.GA_MEASUREMENT_ID ?? null,
    operator: operatorOf(env),
    apiUrl: withoutLastSlash(env.API_URL ?? ''),
    clientDir: path.resolve(env.CLIENT_DIR),
    logLevel: env.LOG_LEVEL,
  };
}
