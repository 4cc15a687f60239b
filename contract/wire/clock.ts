import { Type, type Static } from '@sinclair/typebox';
import { Count, Moment } from './shapes';

export const DemoTime = Type.Object({ now: Moment, aheadSeconds: Count });
export type DemoTime = Static<typeof DemoTime>;
