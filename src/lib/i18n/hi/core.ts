import type { core as english } from '../en/core';
import { account } from './account';
import { browsing } from './browsing';
import { buying } from './buying';
import { dates } from './dates';
import { figures } from './figures';
import { general } from './general';
import { locale } from './locale';
import { orders } from './orders';
import { ownAccount } from './ownAccount';
import { reading } from './reading';
import { reviews } from './reviews';
import { shop } from './shop';
import { stages } from './stages';
import { support } from './support';

export const core: typeof english = {
  ...general,
  ...locale,
  ...figures,
  ...shop,
  ...browsing,
  ...account,
  ...buying,
  ...dates,
  ...orders,
  ...stages,
  ...reading,
  ...reviews,
  ...ownAccount,
  ...support,
};
