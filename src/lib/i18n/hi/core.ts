import type { core as english } from '../en/core';
import { basket } from './basket';
import { browsing } from './browsing';
import { dates } from './dates';
import { general } from './general';
import { locale } from './locale';
import { origins } from './origins';
import { reading } from './reading';
import { reviews } from './reviews';
import { saleTerms } from './saleTerms';
import { search } from './search';
import { session } from './session';
import { shares } from './shares';
import { shop } from './shop';

export const core: typeof english = {
  ...general,
  ...locale,
  ...shop,
  ...browsing,
  ...session,
  ...basket,
  ...dates,
  ...reading,
  ...reviews,
  saleTerms,
  origins,
  search,
  shares,
};
