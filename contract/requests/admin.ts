import * as yup from 'yup';
import { SHOP_STATUSES } from '../choices';
import { LIMITS } from '../limits';
import { parseRupees } from '../money';
import { STATUSES } from '../parcelMoves';
import { ROLES } from '../roles';
import { signUpRequest } from './auth';
import {
  choice,
  email,
  fields,
  flag,
  ifText,
  moment,
  paging,
  queryNumber,
  requiredText,
  text,
  whole,
  type Input,
} from './fields';
import { says, type Label } from './messages';
import { day, registrationSchema } from './shops';

export const searchQuery = fields({ ...paging, q: text('Search', 200) });
export type SearchQuery = Input<typeof searchQuery>;

export const memberQuery = searchQuery.shape({ status: choice('Status', SHOP_STATUSES) });
export type MemberQuery = Input<typeof memberQuery>;

export const peopleQuery = searchQuery.shape({ role: choice('Role', ROLES), suspended: flag('Suspended') });
export type PeopleQuery = Input<typeof peopleQuery>;

export const anyOrderQuery = searchQuery.shape({
  status: choice('Status', STATUSES),
  buyer: text('Buyer', 100),
});
export type AnyOrderQuery = Input<typeof anyOrderQuery>;

export const mailQuery = searchQuery.shape({ user: text('User', 100), failed: flag('Failed') });
export type MailQuery = Input<typeof mailQuery>;

export const reasonRequest = fields({ reason: requiredText('Reason', 500) });

export const roleRequest = fields({ role: choice('Role', ['user', 'support']).required(says.required) });
export type RoleRequest = Input<typeof roleRequest>;

export const invitationRequest = fields({ name: requiredText('Name', 120) });

/** A form sends it as text, which is empty where there is none. */
const decimal = (label: Label, min: number, max: number) =>
  yup
    .number()
    .label(label)
    .transform((read: unknown, sent: unknown) => (sent === '' ? undefined : read))
    .typeError(says.number)
    .nonNullable(says.notNull)
    .min(min, says.tooSmall)
    .max(max, says.tooLarge);

const digits = (label: Label, format: RegExp, message: () => string) =>
  requiredText(label, 20)
    .transform(ifText((typed) => typed.replace(/[\s.]/g, '')))
    .matches(format, message);

export const categoryRequest = fields({
  name: requiredText('Name', 60),
  description: requiredText('Description', 200),
  hsn: digits('HSN code', /^(\d\d){2,4}$/, says.hsn),
  position: queryNumber('Position', 1, 1000).required(says.required),
});
export type CategoryRequest = Input<typeof categoryRequest>;

/** Rates are percentages. */
export const taxRateRequest = fields({
  hsnPrefix: digits('HSN code', /^(\d\d){1,4}$/, says.hsnPrefix),
  validFrom: day('First day').required(says.required),
  rate: decimal('Rate', 0, 40).required(says.required),
  threshold: whole('Threshold in paise', 1, LIMITS.price),
  rateAbove: decimal('Rate above', 0, 40),
});
export type TaxRateRequest = Input<typeof taxRateRequest>;

export const taxRateSchema = taxRateRequest.omit(['threshold']).shape({
  threshold: text('Threshold', 20).test('amount', says.amount, (typed) => !typed || !!parseRupees(typed)),
});

const WEEK_IN_MINUTES = 7 * 24 * 60;

export const termsSchema = fields({
  commissionPercent: decimal('Commission', 0, 50).required(says.required),
  orderExpiryMinutes: decimal('Minutes', 1, WEEK_IN_MINUTES).required(says.required),
});

const phone = (label: Label) => requiredText(label, 30).matches(/^\+?[\d\s()-]{6,}$/, says.anyPhone);

export const operatorSchema = fields({
  name: requiredText('Legal name', 200),
  address: requiredText('Address', 300),
  email,
  phone: phone('Phone'),
  officerName: requiredText('Name', 120),
  officerTitle: requiredText('Title', 120),
  officerEmail: email,
  officerPhone: phone('Phone'),
});

/** An update changes what it names, and leaves the rest. */
export const settingsChanges = fields({
  autoApprove: flag('Automatic approval'),
  commissionPercent: decimal('Commission', 0, 50),
  orderExpiryMinutes: decimal('Minutes', 1, WEEK_IN_MINUTES),
  cashCeiling: whole('Ceiling for cash in paise', 0, LIMITS.price),
  deliveredAfterDays: whole('Days until a parcel counts as delivered', 5, 90),
  operator: operatorSchema.optional().default(undefined),
  registration: registrationSchema.optional().default(undefined),
});
export type SettingsChanges = Partial<Input<typeof settingsChanges>>;

export const consoleRequest = signUpRequest.pick(['email', 'password']).shape({
  command: choice('Command', ['create', 'reset-password']).required(says.required),
  name: text('Name', 120),
});
export type ConsoleRequest = Input<typeof consoleRequest>;

export const keptBackup = fields({ madeAt: moment() });
