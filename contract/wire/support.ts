import { Type, type Static } from '@sinclair/typebox';
import { Count, Moment, Nullable, Text } from './shapes';

/** A request that the server failed, kept under the reference that its caller was shown. */
export const Incident = Type.Object({
  /** The request's, as in the log and in `X-Request-Id`. */
  id: Text,
  reference: Text,
  /** `POST /api/orders/:id/cancel` */
  route: Text,
  status: Count,
  code: Text,
  cause: Text,
  user: Nullable(Type.Object({ id: Text, name: Text })),
  at: Moment,
});
export type Incident = Static<typeof Incident>;

const Anything = Type.Object({}, { additionalProperties: true });

export const FailedRequest = Type.Object({
  /** `POST /cart/add` */
  request: Text,
  /** 0 if no answer came. */
  status: Count,
  code: Text,
  /** Empty if no answer came. */
  requestId: Text,
  at: Moment,
});
export type FailedRequest = Static<typeof FailedRequest>;

export const Snapshot = Type.Object({
  build: Text,
  browser: Text,
  route: Text,
  /** The error that stopped a page from drawing, if one did. */
  crash: Text,
  /** Before the first step. */
  state: Type.Unsafe<object>(Anything),
  steps: Type.Array(
    Type.Object({ action: Type.Unsafe<{ type: string }>(Anything), route: Text, at: Moment }),
  ),
  failures: Type.Array(FailedRequest),
});
export type Snapshot = Static<typeof Snapshot>;
