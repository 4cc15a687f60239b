import { and, eq, gte, isNull } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import { COMMISSION_DAYS, QUOTE_LIMITS, USUAL_TERMS } from '../../../contract/commissions';
import type { OfferRequest } from '../../../contract/requests/commissions';
import { BENCH_LIMITS } from '../../../contract/workbench';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { forbidden, invalid, Refusal } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { getShop } from '../artisans/shops';
import { categoryCalled } from '../catalog/categories';
import { checkMayPublish } from '../catalog/editing';
import { checkNotBlocked, conversationFor, lockConversation } from '../conversations/conversations';
import { checkHasRate, rulesInForce } from '../tax/rates';
import { dayInWords } from '../workbench/days';
import { earliestFinish } from '../workbench/slots';
import { tell } from './news';
import { changeCommission, findStanding, standingsOf, type Standing } from './records';
import { checkMayAct } from './rights';
import { commissions } from './tables';

export function checkTakesPayments({ gateway }: Context): void {
  if (gateway) return;
  throw new Refusal(409, 'no_gateway', {
    en: 'A commission is paid online, and this market takes cash on delivery only',
    hi: 'फ़रमाइश का भुगतान ऑनलाइन होता है, और इस बाज़ार में सिर्फ़ कैश ऑन डिलीवरी चलती है',
  });
}

async function checkDate(
  ctx: Context,
  artisanId: string,
  { workDays, readyBy }: OfferRequest,
): Promise<void> {
  const earliest = await earliestFinish(ctx, artisanId, workDays);
  if (readyBy < earliest) {
    const { en, hi } = dayInWords(earliest);
    throw invalid('readyBy', {
      en: `With your queue and days off, this work is done on ${en} at the earliest`,
      hi: `आपके बाकी ऑर्डर और छुट्टियों के हिसाब से यह काम ${hi} से पहले पूरा नहीं होगा`,
    });
  }
  if (readyBy > dayInIndia(ctx.clock.now(), BENCH_LIMITS.daysAhead))
    throw invalid('readyBy', { en: 'Give a day within two years', hi: 'दो साल के अंदर की तारीख दें' });
}

async function checkRoom(ctx: Context, conversationId: string): Promise<void> {
  const mayBeOpen = and(
    eq(commissions.conversationId, conversationId),
    isNull(commissions.ending),
    gte(commissions.validUntil, dayInIndia(ctx.clock.now())),
  );
  const { open } = QUOTE_LIMITS;
  if ((await standingsOf(ctx, mayBeOpen)).filter(({ step }) => step === 'quoted').length < open) return;
  throw new Refusal(409, 'limit_reached', {
    en: `This shopper has ${open} open quotes from you. Withdraw one first.`,
    hi: `इस खरीदार के पास आपके ${open} कोटेशन खुले हैं। पहले एक वापस लें।`,
  });
}

/** It reserves nothing: the workbench is booked when the shopper accepts. Returns the commission's id. */
export const sendQuote = (
  ctx: Context,
  artisan: UserRow,
  conversationId: string,
  offer: OfferRequest,
): Promise<string> =>
  inTransaction(ctx, async (ctx) => {
    const thread = await conversationFor(ctx, artisan.id, conversationId);
    if (thread.side !== 'artisan')
      throw forbidden({ en: 'Only the shop can send a quote', hi: 'कोटेशन सिर्फ़ दुकान भेज सकती है' });
    checkNotBlocked(thread);
    const { shopperId, artisanId } = await lockConversation(ctx, conversationId);
    checkTakesPayments(ctx);
    checkMayPublish(await getShop(ctx, artisanId));
    const category = await categoryCalled(ctx, offer.category);
    const percent = offer.gstRate ?? null;
    const goods = { hsn: offer.hsn ?? category.hsn, gstRate: percent && Math.round(percent * 100) };
    checkHasRate(await rulesInForce(ctx), goods);
    await checkDate(ctx, artisanId, offer);
    await checkRoom(ctx, conversationId);

    const createdAt = ctx.clock.now();
    const lastDay = dayInIndia(createdAt, COMMISSION_DAYS.quote);
    const terms = {
      ...USUAL_TERMS,
      ...offer,
      ...goods,
      category: category.slug,
      materials: offer.materials ?? [],
    };
    const commission = only(
      await ctx.db
        .insert(commissions)
        .values({
          ...{ ...terms, conversationId, shopperId, artisanId, createdAt },
          validUntil: lastDay < offer.readyBy ? lastDay : offer.readyBy,
        })
        .returning(),
    );
    await tell(ctx, commission, 'artisan', 'quoted');
    return commission.id;
  });

export async function lockQuote(ctx: Context, user: UserRow, id: string): Promise<Standing> {
  await ctx.db.select().from(commissions).where(eq(commissions.id, id)).for('no key update');
  return findStanding(ctx, user, id);
}

export const endQuote = (
  ctx: Context,
  user: UserRow,
  id: string,
  act: 'withdraw' | 'decline',
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const standing = await lockQuote(ctx, user, id);
    checkMayAct(act, user, standing);
    const ending = act === 'withdraw' ? 'withdrawn' : 'declined';
    await changeCommission(ctx, standing.commission, { ending });
    await tell(ctx, standing.commission, act === 'withdraw' ? 'artisan' : 'shopper', ending);
  });
