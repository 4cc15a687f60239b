import * as yup from 'yup';
import { LANGUAGES } from '../languages';
import { DOORS, ROLES } from '../roles';
import { phoneNumber } from './address';
import { choice, email, fields, flag, requiredText, text, verbatim, type Input } from './fields';
import { says, type Label } from './messages';

const password = (label: Label, min: number) =>
  verbatim(label, 128).required(says.required).min(min, says.tooShort);

const confirmPassword = password('Password confirmation', 8).oneOf(
  [yup.ref('password')],
  says.passwordsMatch,
);

export const loginSchema = fields({ email, password: password('Password', 6) });

const account = { name: requiredText('Name', 120), email, password: password('Password', 8) };

export const registrationSchema = fields({ ...account, confirmPassword });

export const signInRequest = loginSchema.shape({ role: choice('Role', ROLES) });
export type SignInRequest = Input<typeof signInRequest>;

export const signUpRequest = fields({ ...account, role: choice('Role', DOORS) });
export type SignUpRequest = Input<typeof signUpRequest>;

export const syncRequest = fields({
  idToken: requiredText('ID token', 8000),
  role: choice('Role', DOORS),
});
export type SyncRequest = Input<typeof syncRequest>;

export const forgottenRequest = fields({ email });

export const linkRequest = fields({ token: requiredText('Link', 200) });

export const resetRequest = linkRequest.shape({ password: account.password });
export type ResetRequest = Input<typeof resetRequest>;
export const resetSchema = fields({ password: account.password, confirmPassword });

export const passwordChange = fields({
  currentPassword: password('Current password', 1),
  password: account.password,
});
export type PasswordChange = Input<typeof passwordChange>;
export const passwordChangeSchema = passwordChange.shape({ confirmPassword });

/** The pages ask for the password, so that whoever finds a browser signed in cannot erase its account. */
export const erasureRequest = fields({ currentPassword: verbatim('Password', 128) });
export const erasureSchema = fields({ currentPassword: password('Password', 1) });

/** The only fields that people may change about themselves. An update leaves those that it does not name. */
export const profileChanges = fields({
  name: text('Name', 120).min(1, says.required),
  phone: phoneNumber.nullable(),
  avatar: text('Picture', 100).nullable(),
  language: choice('Language', LANGUAGES),
  preferences: yup
    .object({
      mailOnShipping: flag('Mail on shipping'),
      mailOnResponse: flag('Mail on a response'),
      mailOnMessage: flag('Mail on a message'),
      mailOnRestock: flag('Mail when back in stock'),
      nameOnReviews: flag('Name on reviews'),
    })
    .typeError(says.object)
    .nonNullable(says.notNull)
    .default(undefined),
});
export type ProfileChanges = Partial<Input<typeof profileChanges>>;
