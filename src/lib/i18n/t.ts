import type { core } from './en/core';

/** The words of the frame and the front pages. It is empty until `loadWords` ends, so the entry bundle reads it only in functions. */
export const t = {} as typeof core;
