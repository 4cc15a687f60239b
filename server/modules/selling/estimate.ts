import type { EstimateQuery } from '../../../contract/requests/shops';
import type { Estimate } from '../../../contract/wire/studio';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { categoryCalled } from '../catalog/categories';
import { shareOf, splitAlone } from '../shares/shares';

/** By the function that writes the ledger, so that the calculator cannot promise what a sale would not pay. */
export async function estimateSale(
  ctx: Context,
  { price, category, hasGstin, hsn, gstRate }: EstimateQuery,
): Promise<Estimate> {
  const usual = await categoryCalled(ctx, category);
  const goods = { hsn: hsn ?? usual.hsn, gstRate: gstRate === undefined ? null : Math.round(gstRate * 100) };
  const split = await splitAlone(ctx, goods, price, { sameState: !hasGstin, sellerHasGstin: hasGstin });
  const { commissionRate, commission, commissionGst, tcs, proceeds } = split;
  const { rate, taxable } = only(split.lines);
  return {
    ...{ price, gstRate: rate / 100, gst: price - taxable, commissionRate: commissionRate / 100 },
    ...{ commission, commissionGst, tcs, kept: shareOf(split).artisan, payout: proceeds },
  };
}
