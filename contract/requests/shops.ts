import { LIMITS } from '../limits';
import { STATE_CODES, stateNamed } from '../states';
import { ENROLMENT, GSTIN, gstinCheckCharacter, IFSC, PAN } from '../taxNumbers';
import { addressRequest, phoneNumber } from './address';
import { fields, flag, ifText, queryNumber, requiredText, text, whole, type Input } from './fields';
import { gstPercent, hsnCode } from './goods';
import { says, type Label } from './messages';

/** Takes a number as it is copied from a card or a passbook: in groups, and in either case. */
const code = (label: Label, format: RegExp, message: () => string) =>
  text(label, 40)
    .transform(ifText((typed) => typed.replace(/[\s-]/g, '').toUpperCase()))
    .matches(format, { message, excludeEmptyString: true });

type Siblings = Record<string, string | undefined>;

const gstin = code('GSTIN', GSTIN, says.gstin).test('gstin', (gstin, { parent, createError }) => {
  if (!gstin || !GSTIN.test(gstin)) return true;
  const { state = '', pan = '' } = parent as Siblings;
  const named = stateNamed(state);
  const message =
    (gstin[14] !== gstinCheckCharacter(gstin.slice(0, 14)) && says.gstinCheck) ||
    (named && !gstin.startsWith(STATE_CODES[named]) && says.gstinState(named, STATE_CODES[named])) ||
    (PAN.test(pan) && gstin.slice(2, 12) !== pan && says.gstinPan);
  return !message || createError({ message });
});

export const businessSchema = addressRequest.pick(['state', 'pincode']).shape({
  address: requiredText('Address', 300),
  phone: phoneNumber.required(says.required),
  pan: code('PAN', PAN, says.pan).test('needed', says.panNeeded, (pan, { parent }) => {
    const { gstin, enrolment } = parent as Siblings;
    return Boolean(pan) || !(gstin || enrolment);
  }),
  gstin,
  enrolment: code('Enrolment number', ENROLMENT, says.enrolment),
});
export type Business = Input<typeof businessSchema>;

/** The market's own, under which it invoices its commission. */
export const registrationSchema = addressRequest.pick(['state']).shape({
  name: requiredText('Registered name', 200),
  address: requiredText('Place of business', 300),
  gstin: gstin.required(says.required),
});
export type Registration = Input<typeof registrationSchema>;

export const bankSchema = fields({
  holder: requiredText('Account holder', 120),
  accountNumber: code('Account number', /^\d{9,18}$/, says.accountNumber).required(says.required),
  ifsc: code('IFSC', IFSC, says.ifsc).required(says.required),
});
export type Bank = Input<typeof bankSchema>;

export const submissionRequest = fields({
  agrees: flag('Agreement').required(says.undertaking).isTrue(says.undertaking),
});

const filled = (label: Label, max: number) => text(label, max).min(1, says.required);

/** An update changes the fields that it names, and leaves the rest. */
export const shopChanges = fields({
  name: filled('Shop name', 120),
  craft: filled('Craft', 120),
  town: filled('Town or village', 120),
  tagline: text('Tagline', 160),
  story: text('Story', LIMITS.message),
  portrait: text('Portrait', 100).nullable(),
  banner: text('Banner', 100).nullable(),
  shippingFee: whole('Shipping fee in paise', 0, LIMITS.price),
  freeShippingFrom: whole('Free shipping threshold in paise', 0, LIMITS.price).nullable(),
  dispatchDays: whole('Days to dispatch', 0, 60),
  takesCash: flag('Cash on delivery'),
  /** For a change of mind. */
  takesReturns: flag('Returns'),
  returnTerms: text('Return terms', 1000),
  onHoliday: flag('Holiday'),
  holidayNote: text('Holiday note', 200),
});
export type ShopChanges = Partial<Input<typeof shopChanges>>;

export const estimateQuery = fields({
  price: queryNumber('Price in paise', 1, LIMITS.price).required(says.required),
  category: requiredText('Category', 100),
  hasGstin: flag('GSTIN').default(true),
  /** In place of the category's. */
  hsn: hsnCode,
  gstRate: gstPercent,
});
export type EstimateQuery = Input<typeof estimateQuery>;

export const isDay = (typed: string): boolean =>
  /^20\d\d-\d\d-\d\d$/.test(typed) && new Date(typed).toJSON()?.startsWith(typed);

export const day = (label: Label) => text(label, 10).test('day', says.day, (typed) => !typed || isDay(typed));

/** Days in India, both included. Without them, the last 30. */
export const periodQuery = fields({ from: day('First day'), to: day('Last day') });
export type PeriodQuery = Input<typeof periodQuery>;
