import { eq } from 'drizzle-orm';
import { rupees } from '../../../contract/money';
import type { Context } from '../../context';
import { notRefundable } from '../../refusals';
import { balancesOf } from '../ledger/holds';
import type { ParcelRow } from '../orders/tables';
import { payoutParcels } from '../payouts/tables';

/**
 * Refunding a parcel that has been paid out spends the market's money, and a shop with a friend for a buyer could keep
 * both. Pending earnings are no security, as their orders can still be cancelled. The caller has locked the shop, and
 * has booked the refund.
 */
export async function checkShopCanBear(ctx: Context, { id, artisanId }: ParcelRow): Promise<void> {
  if ((await ctx.db.$count(payoutParcels, eq(payoutParcels.parcelId, id))) === 0) return;
  const [{ available = 0 } = {}] = await balancesOf(ctx, artisanId);
  if (available >= 0) return;
  const lacking = rupees(-available);
  throw notRefundable({
    en: `You have been paid for this order, and your available earnings are ${lacking} short of this refund. Ask the market to make it, through Help.`,
    hi: `इस ऑर्डर का पेआउट आपको मिल चुका है, और इस रिफ़ंड के लिए आपकी उपलब्ध कमाई ${lacking} कम है। मदद वाले पेज से बाज़ार को यह रिफ़ंड करने के लिए कहें।`,
  });
}
