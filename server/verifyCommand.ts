import { CannotStart } from './cannotStart';
import { NO_MARKET, onMarket } from './console';
import { verifyBooks } from './modules/ledger/verify';
import { market } from './modules/market/tables';
import type { Settings } from './settings';

/** Returns what to print, or throws with all that is wrong. */
export async function runVerifyCommand(settings: Settings): Promise<string> {
  const { checks, problems } = await onMarket(settings, 'verify', {}, async (ctx) => {
    // Empty books pass every check, and a mistyped folder must not read as good news.
    if ((await ctx.db.$count(market)) === 0) throw new CannotStart(NO_MARKET);
    return verifyBooks(ctx);
  });
  if (problems.length > 0) throw new CannotStart(['The books are not in order:', ...problems].join('\n  '));
  return `The books are in order: all ${checks} checks passed.`;
}
