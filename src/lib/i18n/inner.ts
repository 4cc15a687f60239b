import { inner } from './en/inner';
import { area } from './language';
import { t as core } from './t';

/** `t`, with the words that many pages share but the front pages do without: orders, checkout, the account. */
export const t = Object.assign(
  core,
  area(inner, (hindi) => hindi.inner),
);
