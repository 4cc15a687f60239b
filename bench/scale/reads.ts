import type { OrderLead } from '../../contract/wire/admin';
import type { ProductPage } from '../../contract/wire/catalog';
import type { Page } from '../../contract/wire/shapes';
import type { Analytics, Today } from '../../contract/wire/studio';
import { check, type Call } from '../lib/caller';
import { catalogueOf, type Piece } from '../market/catalogue';
import { chance, type Chance } from '../market/chance';
import { emailOf, tokenOf, type Plan } from '../market/plan';
import { CRAFTS, SURNAMES } from '../market/words';

const PAGE = 24;
const SORTS = ['newest', 'price_asc', 'price_desc', 'rating'];

export interface Market {
  plan: Plan;
  /** Of the pieces whose motif is long enough to mistype. */
  phrases: Piece['words'][];
}

export const marketOf = (plan: Plan): Market => ({
  plan,
  phrases: catalogueOf(plan)
    .map(({ words }) => words)
    .filter(({ motif }) => motif.length > 5),
});

interface Visit extends Market {
  call: Call;
  random: Chance;
  searches: { found: number; missed: number };
}

async function products({ call }: Visit, query: Record<string, string | number>): Promise<ProductPage> {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  const { body } = await call<ProductPage>(`/api/products?${new URLSearchParams(pairs)}`);
  check(body.items.length > 0, `pieces for ${JSON.stringify(query)}`, body);
  return body;
}

const inAnyCategory = ({ random }: Visit) => (random.happens(0.5) ? random.pick(CRAFTS).category : '');

/** Swaps two letters inside the word. */
function mistyped(random: Chance, word: string): string {
  const at = random.whole(2, word.length - 3);
  return word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
}

/** Now and then a slip sounds like the name of some design, and is taken for that. */
async function searchWithTypo({ call, random, phrases, searches }: Visit): Promise<void> {
  const { motif, thing } = random.pick(phrases);
  const q = `${mistyped(random, motif)} ${thing}`;
  const { body } = await call<ProductPage>(`/api/products?${new URLSearchParams({ q })}`);
  check(body.items.length === Math.min(PAGE, body.total), `a full page for ${q}`, body);
  searches[body.total > 0 ? 'found' : 'missed'] += 1;
  check(searches.missed <= 2 + searches.found / 9, 'nine searches in ten to find pieces', searches);
}

/** With the figures and the day's work, these are all that the page and its shell ask for. */
const BESIDE_THE_FIGURES = ['artisans/profile', 'seller/workbench', 'notifications', 'conversations/unread'];

async function dashboard({ call }: Visit, artisan: number): Promise<void> {
  const token = tokenOf(emailOf('artisan', artisan));
  const { analytics } = (await call<{ analytics: Analytics }>('/api/orders/artisan/analytics', { token }))
    .body;
  check(analytics.days.length > 0, 'figures for each day', analytics);
  const { today } = (await call<{ today: Today }>('/api/seller/today', { token })).body;
  check(today.toShip >= 0, 'the day’s work', today);
  for (const path of BESIDE_THE_FIGURES) await call(`/api/${path}`, { token });
}

const READS = {
  list: [
    'List of 24',
    (visit) =>
      products(visit, {
        category: inAnyCategory(visit),
        sort: visit.random.pick(SORTS),
        page: visit.random.whole(1, 10),
      }),
  ],
  typo: ['Search with a typo', searchWithTypo],
  facets: [
    'List with facets',
    async (visit) => {
      const minPrice = visit.random.pick(['', 500_00, 1000_00, 2500_00, 5000_00]);
      const page = await products(visit, { facets: 'true', category: inAnyCategory(visit), minPrice });
      check(page.facets?.craft.length, 'facets', page);
    },
  ],
  deep: [
    'A deep page',
    (visit) => {
      const { random, plan } = visit;
      return products(visit, {
        sort: random.pick(SORTS),
        page: Math.floor((random.between(0.5, 1) * plan.products) / PAGE),
      });
    },
  ],
  dashboard: [
    'An artisan’s dashboard',
    (visit) => dashboard(visit, visit.random.whole(2, visit.plan.artisans)),
  ],
  large: ['The largest shop’s dashboard', (visit) => dashboard(visit, 1)],
  orders: [
    'The admin’s order search',
    async ({ call, plan, random }) => {
      const number = `KG-${100_000 + random.whole(1, plan.orders)}`;
      // The first shoppers are the keenest, and have all ordered.
      const q = random.pick([number, emailOf('shopper', random.whole(1, 50)), random.pick(SURNAMES)]);
      const token = tokenOf(emailOf('admin', 1));
      const { body } = await call<Page<OrderLead>>(`/api/admin/orders?${new URLSearchParams({ q })}`, {
        token,
      });
      check(body.items.length > 0, `orders for ${q}`, body);
    },
  ],
} satisfies Record<string, [title: string, ask: (visit: Visit) => Promise<unknown>]>;

export type Read = keyof typeof READS;
export const ALL_READS = Object.keys(READS) as Read[];
export const titleOf = (read: Read): string => READS[read][0];

export function reader(read: Read, call: Call, market: Market): () => Promise<unknown> {
  const visit = { ...market, call, random: chance(read), searches: { found: 0, missed: 0 } };
  return () => READS[read][1](visit);
}
