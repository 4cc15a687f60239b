import * as account from '../../../contract/wire/account';
import * as admin from '../../../contract/wire/admin';
import * as cart from '../../../contract/wire/cart';
import * as catalog from '../../../contract/wire/catalog';
import * as claims from '../../../contract/wire/claims';
import * as commissions from '../../../contract/wire/commissions';
import * as conversations from '../../../contract/wire/conversations';
import * as coupons from '../../../contract/wire/coupons';
import * as doctor from '../../../contract/wire/doctor';
import * as documents from '../../../contract/wire/documents';
import * as journal from '../../../contract/wire/journal';
import * as money from '../../../contract/wire/money';
import * as orders from '../../../contract/wire/orders';
import * as personalData from '../../../contract/wire/personalData';
import * as provenance from '../../../contract/wire/provenance';
import * as reports from '../../../contract/wire/reports';
import * as reviews from '../../../contract/wire/reviews';
import * as search from '../../../contract/wire/search';
import * as shapes from '../../../contract/wire/shapes';
import * as shares from '../../../contract/wire/shares';
import * as studio from '../../../contract/wire/studio';
import * as tickets from '../../../contract/wire/tickets';
import * as transfer from '../../../contract/wire/transfer';
import * as workbench from '../../../contract/wire/workbench';

/** The reference calls these shapes by their names, and spells out any other wherever it is used. */
export const NAMED_SHAPES: Record<string, unknown> = {
  ...account,
  ...admin,
  ...cart,
  ...catalog,
  ...claims,
  ...commissions,
  ...conversations,
  ...coupons,
  ...doctor,
  ...documents,
  ...journal,
  ...money,
  ...orders,
  ...personalData,
  ...provenance,
  ...reports,
  ...reviews,
  ...search,
  ...shapes,
  ...shares,
  ...studio,
  ...tickets,
  ...transfer,
  ...workbench,
};
