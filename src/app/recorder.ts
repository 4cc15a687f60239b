import type { Middleware, UnknownAction } from '@reduxjs/toolkit';
import { keepLatest, visit } from '../lib/visit';

/** Stands last, so that it sees just what the reducers do. States share what did not change, so keeping them is cheap. */
export const recorder: Middleware =
  ({ getState }) =>
  (next) =>
  (action) => {
    const route = location.pathname + location.search;
    keepLatest(visit.steps, {
      action: action as UnknownAction,
      before: getState() as unknown,
      route,
      at: Date.now(),
    });
    return next(action);
  };
