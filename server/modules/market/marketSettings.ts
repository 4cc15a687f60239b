import { isDeepStrictEqual } from 'node:util';
import type { Operator } from '../../../contract/clientSettings';
import type { SettingsChanges } from '../../../contract/requests/admin';
import type { MarketTerms } from '../../../contract/wire/admin';
import { builtOnce } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import type { Settings } from '../../settings';
import { foundMarket } from './market';
import { market, type MarketSettings } from './tables';

export const defaultsOf = ({ commissionRate, orderExpirySeconds, operator }: Settings): MarketSettings => ({
  autoApprove: false,
  cashCeiling: 50_000_00,
  deliveredAfterDays: 14,
  commissionRate,
  orderExpirySeconds,
  operator,
});

const chosenSettings = builtOnce((db) => db.select({ settings: market.settings }).from(market));

/** What an admin has chosen, over the environment's defaults. Never cached, so that every server agrees. */
export async function marketSettings({ db, settings }: Context): Promise<MarketSettings> {
  const [row] = await chosenSettings(db);
  return { ...defaultsOf(settings), ...row?.settings };
}

export async function marketTerms(ctx: Context): Promise<MarketTerms> {
  const { commissionRate, orderExpirySeconds, ...rest } = await marketSettings(ctx);
  return { ...rest, commissionPercent: commissionRate / 100, orderExpiryMinutes: orderExpirySeconds / 60 };
}

function operatorOf(typed: NonNullable<SettingsChanges['operator']>): Operator {
  const { officerName: name, officerTitle: title, officerEmail: email, officerPhone: phone, ...own } = typed;
  return { ...own, officer: { name, title, email, phone } };
}

/** A value that equals its default is not stored, and so follows the environment again. */
export const changeSettings = (ctx: Context, changes: SettingsChanges): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    await foundMarket(ctx);
    const { settings: was } = only(await ctx.db.select().from(market).for('update'));
    const { commissionPercent: percent, orderExpiryMinutes: minutes, operator } = changes;
    const wanted: Partial<MarketSettings> = {
      autoApprove: changes.autoApprove ?? was.autoApprove,
      commissionRate: percent === undefined ? was.commissionRate : Math.round(percent * 100),
      orderExpirySeconds: minutes === undefined ? was.orderExpirySeconds : Math.round(minutes * 60),
      cashCeiling: changes.cashCeiling ?? was.cashCeiling,
      deliveredAfterDays: changes.deliveredAfterDays ?? was.deliveredAfterDays,
      operator: operator ? operatorOf(operator) : was.operator,
      registration: changes.registration ?? was.registration,
    };
    const defaults = new Map(Object.entries(defaultsOf(ctx.settings)));
    const own = Object.entries(wanted).filter(([key, value]) => !isDeepStrictEqual(value, defaults.get(key)));
    await ctx.db.update(market).set({ settings: Object.fromEntries(own) });
  });
