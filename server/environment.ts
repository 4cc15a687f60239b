import path from 'node:path';
import * as yup from 'yup';
import { CannotStart } from './cannotStart';
import { ROOT } from './paths';

const numberFrom = (min: number, max: number) => {
  const rule = `\${path} must be a number from ${min} to ${max}`;
  return yup.number().typeError(rule).min(min, rule).max(max, rule);
};
const wholeFrom = (min: number, max: number) =>
  numberFrom(min, max).integer('${path} must be a whole number');
const word = (...words: string[]) =>
  yup.string().lowercase().oneOf(words, '${path} must be one of: ${values}');
const like = (pattern: RegExp, rule: string) => yup.string().matches(pattern, `\${path} must ${rule}`);

const webAddress = like(/^https?:\/\/[\w.:[\]-]+(\/[\w./-]*)?$/, 'be an http(s) address');
const hostName = like(/^[\w.-]+(:\d+)?$/, 'be a host name, without http://');
const email = yup.string().email('${path} must be an e-mail address');

const ORIGIN = /^https?:\/\/[\w.:[\]-]+\/?$/i;
export const entriesOf = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);

export const environment = yup.object({
  PORT: wholeFrom(0, 65_535).default(3000),
  HOST: yup.string().default('127.0.0.1'),
  PUBLIC_URL: webAddress,
  DATA_DIR: yup.string().default('./data'),
  DATABASE_URL: like(/^postgres(ql)?:\/\//, 'start with postgres://'),
  S3_BUCKET_URL: webAddress.test('url', '${path} is not a valid address', (url) => !url || URL.canParse(url)),
  S3_REGION: like(/^[\w-]+$/, 'be like ap-south-1').default('us-east-1'),
  S3_ACCESS_KEY_ID: like(/^[!-~]+$/, 'hold only plain letters, digits and signs'),
  S3_SECRET_ACCESS_KEY: yup.string(),
  DEMO: word('true', 'false'),
  CACHE: word('on', 'off').default('on'),
  RATE_LIMIT: word('on', 'off').default('on'),
  CORS_ORIGINS: yup
    .string()
    .default('')
    .test(
      'origins',
      '${path} must be addresses like https://shop.example.com, with commas between them and no path or *',
      (list) => entriesOf(list).every((entry) => ORIGIN.test(entry) && URL.canParse(entry)),
    ),
  TRUSTED_PROXIES: wholeFrom(0, 10).default(0),
  ORDER_EXPIRY_SECONDS: wholeFrom(1, 7 * 86_400).default(1800),
  COMMISSION_PERCENT: numberFrom(0, 50).default(8),
  SMTP_URL: like(/^smtps?:\/\/./, 'start with smtp:// or smtps://').test(
    'url',
    '${path} is not a valid address. Percent-encode any / ? or # in its password.',
    (url) => !url || URL.canParse(url),
  ),
  MAIL_FROM: like(/^[^@]+@[^@\s]+$/, 'be like Karigar <care@example.com>'),
  FIREBASE_API_KEY: yup.string(),
  FIREBASE_PROJECT_ID: like(/^[a-z\d-]+$/, 'hold only small letters, digits and hyphens'),
  FIREBASE_AUTH_DOMAIN: hostName,
  FIREBASE_AUTH_EMULATOR_HOST: hostName,
  RAZORPAY_KEY_ID: like(/^rzp_(test|live)_\w+$/, 'start with rzp_test_ or rzp_live_'),
  RAZORPAY_KEY_SECRET: like(/^[!-~]+$/, 'hold only plain letters, digits and signs'),
  RAZORPAY_WEBHOOK_SECRET: yup.string(),
  RAZORPAY_PREVIOUS_WEBHOOK_SECRET: yup.string(),
  RAZORPAY_API_URL: like(
    /^(https:\/\/[\w.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d+)?\/?$/,
    'be an https address without a path, or an http one on loopback',
  ).default('https://api.razorpay.com'),
  GA_MEASUREMENT_ID: like(/^G-[A-Z\d]+$/, 'be like G-AB12CD34EF'),
  OPERATOR_NAME: yup.string(),
  OPERATOR_ADDRESS: yup.string(),
  OPERATOR_EMAIL: email,
  OPERATOR_PHONE: yup.string(),
  GRIEVANCE_OFFICER: yup.string(),
  GRIEVANCE_OFFICER_TITLE: yup.string().default('Grievance Officer'),
  GRIEVANCE_EMAIL: email,
  GRIEVANCE_PHONE: yup.string(),
  API_URL: webAddress,
  CLIENT_DIR: yup.string().default(path.join(ROOT, 'dist', 'client')),
  LOG_LEVEL: word('debug', 'info', 'warn', 'error', 'silent').default('info'),
});
export type Environment = yup.InferType<typeof environment>;

export type Variables = Record<string, string | undefined>;

export const wrongSettings = (problems: string[]): CannotStart =>
  new CannotStart(['Check your settings (.env.example lists them):', ...problems].join('\n  '));

export function checkEnvironment(variables: Variables): Environment {
  const given = Object.keys(environment.fields).map((name) => [name, variables[name]?.trim() || undefined]);
  try {
    return environment.validateSync(Object.fromEntries(given), { abortEarly: false });
  } catch (error) {
    throw error instanceof yup.ValidationError ? wrongSettings(error.errors) : error;
  }
}
