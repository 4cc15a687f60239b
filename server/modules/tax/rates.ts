import { desc, lte, sql } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import type { Context } from '../../context';
import { invalid } from '../../refusals';
import { gstRules, type GstRule } from './tables';

const rulesOn = builtOnce((db, day: Given<string>) =>
  db
    .select()
    .from(gstRules)
    .where(lte(gstRules.validFrom, day))
    .orderBy(desc(sql`length(${gstRules.hsnPrefix})`), desc(gstRules.validFrom)),
);

/** The rules in force today, the most specific first. */
export const rulesInForce = ({ db, clock }: Context): Promise<GstRule[]> =>
  rulesOn(db, dayInIndia(clock.now()));

export const ruleFor = (rules: GstRule[], hsn: string): GstRule | undefined =>
  rules.find((rule) => hsn.startsWith(rule.hsnPrefix));

export interface Goods {
  hsn: string;
  /** In basis points. Null follows the rule for the HSN code. */
  gstRate: number | null;
}

export function checkHasRate(rules: GstRule[], { hsn, gstRate }: Goods): void {
  if (gstRate !== null || ruleFor(rules, hsn)) return;
  const longer = [
    ...new Set(rules.map((rule) => rule.hsnPrefix).filter((code) => code.startsWith(hsn))),
  ].sort();
  const orCode =
    longer.length > 0
      ? {
          en: `, or a fuller code: ${longer.join(', ')}`,
          hi: `, या इनमें से कोई पूरा कोड: ${longer.join(', ')}`,
        }
      : '';
  throw invalid('gstRate', {
    en: `We have no GST rate for HSN ${hsn}. Please give the rate${orCode && orCode.en}.`,
    hi: `हमारे पास HSN ${hsn} की GST दर नहीं है। कृपया दर लिखें${orCode && orCode.hi}।`,
  });
}

/** In basis points, for one unit at this price. */
export function rateFor(rules: GstRule[], goods: Goods, unitPrice: number): number {
  if (goods.gstRate !== null) return goods.gstRate;
  const rule = ruleFor(rules, goods.hsn);
  if (!rule) throw new Error(`No GST rule covers HSN ${goods.hsn}`);
  const isAbove = rule.threshold !== null && unitPrice > rule.threshold;
  return isAbove ? (rule.rateAbove ?? rule.rate) : rule.rate;
}
