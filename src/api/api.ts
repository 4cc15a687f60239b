import { createApi } from '@reduxjs/toolkit/query/react';
import { baseQuery } from './baseQuery';
import { TAGS } from './tags';

const MINUTE = 60;
export const FRESH_FOR = 5 * MINUTE;

/** Each resource injects its endpoints from its own file, so that they load with the pages that use them. */
export const api = createApi({
  baseQuery,
  tagTypes: TAGS,
  refetchOnMountOrArgChange: FRESH_FOR,
  keepUnusedDataFor: 10 * MINUTE,
  refetchOnFocus: false,
  endpoints: () => ({}),
});

/** An id from the address bar must stay one segment of a path. */
export const path = (parts: TemplateStringsArray, ...ids: string[]): string =>
  String.raw(parts, ...ids.map(encodeURIComponent));
