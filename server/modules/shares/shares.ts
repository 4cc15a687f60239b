import type { Share } from '../../../contract/wire/shares';
import type { Context } from '../../context';
import { marketSettings } from '../market/marketSettings';
import { checkHasRate, rateFor, rulesInForce, type Goods } from '../tax/rates';
import { splitSale, type Sale, type Shares, type Split } from '../tax/splitSale';

/** The one definition, for a piece and for the whole market. TCS and TDS are the artisan's, paid ahead in their name. */
export const shareOf = ({
  total,
  gross,
  commission,
  commissionGst,
}: Omit<Shares, 'tcs' | 'proceeds'>): Share => ({
  price: total,
  artisan: gross - commission - commissionGst,
  marketplace: commission,
  tax: total - gross + commissionGst,
});

type Alone = { total: number; rate: number };

/** One piece, bought today and paid for online, with no shipping or coupon: split as the ledger would book it. */
export async function splitAlone(
  ctx: Context,
  goods: Goods,
  price: number,
  terms: Pick<Sale<Alone>, 'sameState' | 'sellerHasGstin'>,
): Promise<Split<Alone> & { commissionRate: number }> {
  const rules = await rulesInForce(ctx);
  checkHasRate(rules, goods);
  const { commissionRate } = await marketSettings(ctx);
  const lines = [{ total: price, rate: rateFor(rules, goods, price) }];
  return {
    ...splitSale({ ...terms, lines, shipping: 0, marketCollects: true, commissionRate }),
    commissionRate,
  };
}
