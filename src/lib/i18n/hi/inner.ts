import type { inner as english } from '../en/inner';
import { account } from './account';
import { buying } from './buying';
import { deadlines } from './deadlines';
import { figures } from './figures';
import { orders } from './orders';
import { ownAccount } from './ownAccount';
import { reporting } from './reporting';
import { reviewing } from './reviewing';
import { stages } from './stages';
import { support } from './support';

export const inner: typeof english = {
  ...account,
  ...buying,
  ...figures,
  ...orders,
  ...ownAccount,
  ...stages,
  ...support,
  reporting,
  deadlines,
  reviewing,
};
