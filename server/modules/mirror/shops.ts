import { inArray } from 'drizzle-orm';
import type { Maker } from '../../../contract/wire/catalog';
import type { DateRange } from '../../../contract/wire/shapes';
import { inBatches } from '../../adapters/database/batches';
import type { Context } from '../../context';
import { makerOf } from '../artisans/shops';
import { maySell } from '../artisans/standing';
import { artisans, type ArtisanRow } from '../artisans/tables';
import { readBenches } from '../workbench/benches';
import { deliveryFor, type Bench } from '../workbench/schedule';

export interface Shop {
  row: ArtisanRow;
  maker: Maker;
  /** Whether its pieces are in the lists. */
  isOpen: boolean;
  /** For one piece, ordered now. */
  deliveryOf(leadDays: number | null): DateRange;
}

function shopOf(row: ArtisanRow, bench: Bench): Shop {
  const dates = new Map<number | null, DateRange>();
  return {
    ...{ row, maker: makerOf(row), isOpen: maySell(row) && !row.onHoliday },
    deliveryOf(leadDays) {
      const product = { id: '', leadDays, batchSize: null };
      const range = dates.get(leadDays) ?? deliveryFor(bench, row.dispatchDays, [{ product, quantity: 1 }]);
      dates.set(leadDays, range);
      return range;
    },
  };
}

/** These, or all. Their dates hold for today only. */
export async function readShops(ctx: Context, ids?: string[]): Promise<Shop[]> {
  const wanted = ids ?? (await ctx.db.select({ id: artisans.id }).from(artisans)).map(({ id }) => id);
  const shops: Shop[] = [];
  for (const batch of inBatches(wanted, 2000)) {
    const rows = await ctx.db.select().from(artisans).where(inArray(artisans.id, batch));
    const benchOf = await readBenches(ctx, batch);
    shops.push(...rows.map((row) => shopOf(row, benchOf(row.id))));
  }
  return shops;
}
