import type { Action, DevToolsEnhancerOptions } from '@reduxjs/toolkit';

/** RTK Query gives every request's actions the same few types. This shows one as `api/getCart/fulfilled`. */
export const nameOf = ({ type, meta }: Action & { meta?: { arg?: { endpointName?: string } } }): string =>
  type.replace(/execute\w+/, String(meta?.arg?.endpointName));

/** It keeps more actions than a support snapshot has. The names are for display: an export holds the real types. */
export const devToolsFor = (name: string): DevToolsEnhancerOptions => ({
  name,
  maxAge: 250,
  actionSanitizer: (action) => ({ ...action, type: nameOf(action) }),
});
