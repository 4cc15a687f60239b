import { Type, type Static } from '@sinclair/typebox';
import { LANGUAGES } from '../languages';
import { ROLES } from '../roles';
import { Moment, Nullable, OneOf, Text } from './shapes';

export const PostalAddress = Type.Object({
  name: Text,
  phone: Text,
  line1: Text,
  line2: Text,
  city: Text,
  state: Text,
  pincode: Text,
});
export type PostalAddress = Static<typeof PostalAddress>;

export const Address = Type.Object({ id: Text, ...PostalAddress.properties, isDefault: Type.Boolean() });
export type Address = Static<typeof Address>;

export const Preferences = Type.Object({
  mailOnShipping: Type.Boolean(),
  mailOnResponse: Type.Boolean(),
  mailOnMessage: Type.Boolean(),
  mailOnRestock: Type.Boolean(),
  nameOnReviews: Type.Boolean(),
});
export type Preferences = Static<typeof Preferences>;

/** `password` is a built-in account; `firebase` one whose password Firebase holds. */
const AuthProvider = OneOf(['password', 'firebase', 'google']);
export type AuthProvider = Static<typeof AuthProvider>;

export const User = Type.Object({
  id: Text,
  email: Text,
  name: Text,
  avatar: Nullable(Text),
  role: OneOf(ROLES),
  phone: Nullable(Text),
  /** The default one. */
  address: Nullable(Address),
  /** Of their mail and notifications. */
  language: OneOf(LANGUAGES),
  preferences: Preferences,
  isEmailVerified: Type.Boolean(),
  authProvider: AuthProvider,
  firebaseUid: Nullable(Text),
  lastLogin: Nullable(Moment),
  createdAt: Moment,
});
export type User = Static<typeof User>;

export const Session = Type.Object({ token: Text, user: User });
export type Session = Static<typeof Session>;

export const Mail = Type.Object({
  id: Text,
  to: Text,
  subject: Text,
  text: Text,
  link: Nullable(Type.Object({ label: Text, path: Text })),
  /** `kept` was written while the market had no mail server. */
  status: OneOf(['kept', 'queued', 'sent', 'failed']),
  problem: Nullable(Text),
  createdAt: Moment,
});
export type Mail = Static<typeof Mail>;
