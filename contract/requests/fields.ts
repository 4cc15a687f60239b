import * as yup from 'yup';
import { LIMITS } from '../limits';
import { says, type Label } from './messages';

export type Input<Schema extends yup.ISchema<unknown>> = yup.InferType<Schema>;

/** Applies `change` to text, and leaves any other value for the type check to name. */
export const ifText =
  (change: (typed: string) => string) =>
  (value: unknown): unknown =>
    typeof value === 'string' ? change(value) : value;

// PostgreSQL cannot hold a NUL, nor half of a surrogate pair.
const storable = (value: string | null | undefined): boolean => !value || !/[\0\p{Surrogate}]/u.test(value);

/** No script puts 31 marks on one letter, and normalising such a pile takes time by the square of its height. */
export const PILE_OF_MARKS = /(?<!\p{M})\p{M}{31,}/gu;

/** Text exactly as it was sent. */
export const verbatim = (label: Label, max: number) =>
  yup
    .string()
    .label(label)
    .typeError(says.text)
    .nonNullable(says.required)
    // As a NUL, it is refused below, and costs the transforms before that nothing.
    .transform(ifText((typed) => typed.replace(PILE_OF_MARKS, '\0')))
    .max(max, says.tooLong)
    .test('storable', says.unprintable, storable);

export const text = (label: Label, max: number) =>
  verbatim(label, max).transform(ifText((typed) => typed.trim().normalize('NFC')));

export const requiredText = (label: Label, max: number) => text(label, max).required(says.required);

export const id = (label: Label) => requiredText(label, 100);

export const email = requiredText('E-mail', 254)
  .transform(ifText((typed) => typed.toLowerCase()))
  .email(says.email);

export const choice = <T extends string>(label: Label, choices: readonly T[]) =>
  yup.string<T>().label(label).typeError(says.text).nonNullable(says.required).oneOf(choices, says.oneOf);

/** A whole number in a query string, where it arrives as text. */
export const queryNumber = (label: Label, min: number, max: number) =>
  yup
    .number()
    .label(label)
    .typeError(says.whole)
    .nonNullable(says.required)
    .integer(says.whole)
    .min(min, says.tooSmall)
    .max(max, says.tooLarge);

export const whole = (label: Label, min: number, max: number) => queryNumber(label, min, max).strict();

export const flag = (label: Label) =>
  yup.boolean().label(label).typeError(says.yesOrNo).nonNullable(says.notNull);

export const list = <T>(label: Label, max: number, entry: yup.ISchema<T>) =>
  yup
    .array(entry)
    .label(label)
    .typeError(says.list)
    .nonNullable(says.list)
    // One entry too many is enough to refuse, and saves checking thousands.
    .transform((sent: unknown) => (Array.isArray(sent) ? sent.slice(0, max + 1) : sent))
    .max(max, says.tooMany);

export const fields = <Shape extends yup.ObjectShape>(shape: Shape) =>
  yup.object(shape).typeError(says.object).required(says.object);

export const byId = fields({ id: id('Id') });

export const messageRequest = fields({ message: requiredText('Message', LIMITS.message) });

export const paging = {
  page: queryNumber('Page', 1, 1_000_000).default(1),
  limit: queryNumber('Limit', 1, LIMITS.pageSize).default(24),
};
export const pageQuery = fields(paging);
export type Paging = Input<typeof pageQuery>;

export const moment = () =>
  verbatim('Time', 30)
    .required(says.required)
    .test('moment', says.moment, (text) => !Number.isNaN(Date.parse(text)));
