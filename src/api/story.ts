import type { Middleware, PayloadAction, UnknownAction } from '@reduxjs/toolkit';

/** Holds a mutation's argument, or as `id` one that is only an id. */
export type Asked<Argument = object> = PayloadAction<Argument & { requestId: string }>;

/** By the name of a mutation, the event that tells of it as it starts. */
export type Story = Record<string, (asked: never) => UnknownAction>;

interface Started {
  meta: { requestId: string; arg: { endpointName: string; originalArgs?: string | object } };
}

/** Follows the start of each of these mutations with its event, whichever page started it. */
export const telling =
  (story: Story): Middleware =>
  ({ dispatch }) =>
  (next) =>
  (action) => {
    const result = next(action);
    if ((action as UnknownAction).type !== 'api/executeMutation/pending') return result;
    const { requestId, arg } = (action as Started).meta;
    const asked = typeof arg.originalArgs === 'string' ? { id: arg.originalArgs } : arg.originalArgs;
    const event = story[arg.endpointName]?.({ ...asked, requestId } as never);
    if (event) dispatch(event);
    return result;
  };
