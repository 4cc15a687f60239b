import { count, sql } from 'drizzle-orm';
import { sumOf } from '../../../contract/money';
import type { Collection, Collections } from '../../../contract/wire/catalog';
import type { Context } from '../../context';
import { artisans } from '../artisans/tables';
import { remembered, withMirror } from '../mirror/current';
import { itsShop, onSale } from './cards';
import { products } from './tables';

const PICTURES = 3;
const NAMES = 3;

interface Workshop {
  craft: string;
  /** The craft as the filter compares it. */
  craftKey: string;
  town: string;
  state: string;
  productCount: number;
  images: string[] | null;
}

const distinct = (names: string[]): string[] =>
  names.filter((name, at) => names.findIndex((one) => one.toLowerCase() === name.toLowerCase()) === at);

/** Each workshop's first picture, then each one's second, so that one workshop does not fill them all. */
const picturesOf = (workshops: Workshop[], from: number): string[] =>
  Array.from({ length: PICTURES + 1 }, (_, turn) => (from + turn) % (PICTURES + 1))
    .flatMap((at) => workshops.flatMap(({ images }) => images?.[at] ?? []))
    .slice(0, PICTURES);

function gather(all: Workshop[], by: 'craftKey' | 'state', firstPicture: number): Collection[] {
  const groups = new Map<string, Workshop[]>();
  for (const one of all) if (one[by]) groups.set(one[by], [...(groups.get(one[by]) ?? []), one]);
  return [...groups]
    .map(([key, workshops]) => {
      const crafts = distinct(workshops.map(({ craft }) => craft).filter(Boolean));
      return {
        name: by === 'state' ? key : (crafts[0] ?? key),
        productCount: sumOf(workshops, ({ productCount }) => productCount),
        artisanCount: workshops.length,
        crafts: crafts.slice(0, NAMES),
        towns: distinct(workshops.map(({ town }) => town).filter(Boolean)).slice(0, NAMES),
        images: picturesOf(workshops, firstPicture),
      };
    })
    .sort((a, b) => b.productCount - a.productCount || a.name.localeCompare(b.name, 'en'));
}

/** What is on sale, by craft and by state. The two open on different pictures, as they share a page. */
async function readCollections({ db }: Context): Promise<Collections> {
  const workshops = await db
    .select({
      craft: artisans.craft,
      craftKey: sql<string>`lower(${artisans.craft})`,
      town: artisans.town,
      state: artisans.state,
      productCount: count(),
      images: sql<
        string[] | null
      >`(array_agg(${products.images}[1] order by ${products.stars} desc, ${products.sequence})
        filter (where ${products.images} <> '{}'))[1:${PICTURES + 1}]`,
    })
    .from(products)
    .innerJoin(artisans, itsShop)
    .where(onSale)
    .groupBy(artisans.id)
    .orderBy(sql`count(*) desc`, artisans.createdAt, artisans.id);
  return { crafts: gather(workshops, 'craftKey', 0), states: gather(workshops, 'state', 1) };
}

export const listCollections = async (ctx: Context): Promise<Collections> =>
  remembered(await withMirror(ctx), 'collections', () => readCollections(ctx));
