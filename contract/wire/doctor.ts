import { Type, type Static } from '@sinclair/typebox';
import { OneOf, Text } from './shapes';

export const Finding = Type.Object({
  check: OneOf(['demo', 'admin', 'legal', 'tax', 'address', 'mail', 'gateway', 'webhook', 'backup']),
  verdict: OneOf(['blocks', 'advice', 'ready']),
  title: Text,
  text: Text,
});
export type Finding = Static<typeof Finding>;

export const Checklist = Type.Object({ findings: Type.Array(Finding) });
export type Checklist = Static<typeof Checklist>;
