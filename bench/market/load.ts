import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { DAY } from '../../contract/calendar';
import { hashPassword } from '../../server/adapters/identity/passwords';
import { hashOfToken } from '../../server/adapters/identity/tokens';
import type { Context } from '../../server/context';
import { sessions, users } from '../../server/modules/accounts/tables';
import { addresses } from '../../server/modules/addresses/tables';
import { shopViews } from '../../server/modules/analytics/tables';
import { artisans } from '../../server/modules/artisans/tables';
import { cartLines, carts } from '../../server/modules/cart/tables';
import { categories, priceHistory, products, stocks, variants } from '../../server/modules/catalog/tables';
import { recordPicture, storePicture } from '../../server/modules/images/images';
import { foundMarket } from '../../server/modules/market/market';
import { orderLines, orders, parcelHistory, parcels } from '../../server/modules/orders/tables';
import { pieceRecords } from '../../server/modules/provenance/tables';
import { reviews } from '../../server/modules/reviews/tables';
import { keepIndexCurrent } from '../../server/modules/search/indexing';
import { searchRules } from '../../server/modules/search/tables';
import { recountWords } from '../../server/modules/search/vocabulary';
import { rulesInForce } from '../../server/modules/tax/rates';
import { writeBooks } from './books';
import { insertAll } from './bulk';
import { catalogueOf, PICTURES, type Piece } from './catalogue';
import { chance, idOf } from './chance';
import { historyOf, TRADING_DAYS, type History, type Terms } from './history';
import { addressIdOf, admin, makersOf, shoppersOf, type Maker, type Shopper } from './people';
import { PASSWORD, tokenOf, withEmptyCarts, type Plan } from './plan';

const daysBefore = (moment: Date, days: number): Date => new Date(moment.getTime() - days * DAY);

async function writePeople(
  { db }: Context,
  makers: Maker[],
  shoppers: Shopper[],
  today: Date,
): Promise<void> {
  const createdAt = daysBefore(today, 4 * TRADING_DAYS);
  const account = { passwordHash: await hashPassword(PASSWORD), isEmailVerified: true, createdAt };
  const people = [admin, ...[...makers, ...shoppers].map(({ person }) => person)];
  const expiresAt = daysBefore(today, -3650);
  await insertAll(
    db,
    users,
    people.map((person) => ({ ...person, ...account })),
  );
  await insertAll(
    db,
    sessions,
    people.map(({ id, email }) => ({ tokenHash: hashOfToken(tokenOf(email)), userId: id, expiresAt })),
  );
  await insertAll(
    db,
    artisans,
    makers.map(({ shop }) => ({ ...shop, appliedAt: createdAt, createdAt })),
  );
  await insertAll(
    db,
    addresses,
    shoppers.map(({ person, address }) => ({
      ...address,
      id: addressIdOf(person.email),
      userId: person.id,
      isDefault: true,
    })),
  );
}

/** Plain squares of colour, which every shop shares. */
async function writePictures(ctx: Context, ownerId: string): Promise<void> {
  for (const [at, file] of PICTURES.entries()) {
    const create = {
      width: 1000,
      height: 1000,
      channels: 3 as const,
      background: `hsl(${at * 16}, 45%, 55%)`,
    };
    await recordPicture(
      ctx,
      ownerId,
      await storePicture(ctx, await sharp({ create }).jpeg().toBuffer(), file),
    );
  }
}

async function writeCatalogue(
  { db }: Context,
  pieces: Piece[],
  history: History,
  terms: Terms,
): Promise<void> {
  const ratings = new Map<string, { stars: number; reviewCount: number }>();
  const ratingOf = (id: string) => ratings.get(id) ?? { stars: 0, reviewCount: 0 };
  for (const { productId, rating } of history.reviews) {
    const { stars, reviewCount } = ratingOf(productId);
    ratings.set(productId, { stars: stars + rating, reviewCount: reviewCount + 1 });
  }
  const listedAt = (at: number) => daysBefore(terms.today, (3 - (2 * at) / pieces.length) * TRADING_DAYS);
  const listings = pieces.map((piece, at) => {
    const { maker, variants, words, ...own } = piece;
    return {
      ...{ ...own, ...ratingOf(own.id), artisanId: maker.shop.id, category: maker.craft.category },
      ...{ status: 'active' as const, hsn: terms.hsnOf(piece), batchSize: own.leadDays && 1 },
      imageAlts: own.images.map(() => own.title),
      price: Math.min(...variants.map(({ price }) => price)),
      ...{ createdAt: listedAt(at), publishedAt: listedAt(at) },
    };
  });
  const choices = pieces.flatMap(({ id: productId, maker, variants }, at) =>
    variants.map(({ stock, ...variant }, position) => ({
      ...{ ...variant, productId, position, stockId: variant.id, available: stock },
      ...{ variantId: variant.id, artisanId: maker.shop.id, since: listedAt(at) },
    })),
  );
  await insertAll(db, products, listings);
  await insertAll(db, stocks, choices);
  await insertAll(db, variants, choices);
  await insertAll(db, priceHistory, choices);
}

async function writeHistory({ db }: Context, history: History): Promise<void> {
  const sold = history.orders.flatMap((order) => order.parcels);
  await insertAll(
    db,
    orders,
    history.orders.map(({ parcels, ...order }) => order),
  );
  await db.execute(sql`select setval('order_numbers', ${100_001 + history.orders.length}, false)`);
  await insertAll(
    db,
    parcels,
    sold.map(({ lines, shares, history, ...parcel }) => parcel),
  );
  await insertAll(
    db,
    orderLines,
    sold.flatMap(({ lines }) => lines),
  );
  await insertAll(
    db,
    parcelHistory,
    sold.flatMap((parcel) => parcel.history),
  );
  await insertAll(db, reviews, history.reviews);
  await db.execute(sql`insert into ${shopViews} (artisan_id, day, views)
    select artisan_id, confirmed_at::date, 30 * count(*) from parcels group by 1, 2`);
  await db.execute(sql`insert into ${pieceRecords} (line_id, artisan_id, title, variant, image, category, maker,
      owner_name, place, materials, made_to_order, usual_making, sent)
    select line.id, users.id, line.title, variant, image, category, seller - 'gstin',
      users.name, concat_ws(', ', seller ->> 'town', seller ->> 'state'), materials, false, '{"story": "", "photos": []}',
      case when shipped_at is not null then quantity end
    from order_lines line join parcels on parcels.id = parcel_id
    join products on products.id = product_id join users on users.id = parcels.artisan_id`);
  await writeBooks(db, history.orders);
}

/** The last tenth of the shoppers have left a piece in their cart. */
async function writeCarts({ db, clock }: Context, shoppers: Shopper[], pieces: Piece[]): Promise<void> {
  const random = chance('carts');
  const left = shoppers.slice(withEmptyCarts(shoppers.length)).map(({ person }) => ({
    ...{ id: idOf('cart', person.id), userId: person.id, updatedAt: clock.now(), note: '', quantity: 1 },
    variantId: random.pick(random.popular(pieces).variants).id,
  }));
  await insertAll(db, carts, left);
  await insertAll(db, cartLines, left);
}

/** Fills an empty database. The same plan always gives the same market, dated back from today. */
export async function loadMarket(ctx: Context, plan: Plan, progress: (step: string) => void): Promise<void> {
  const { db } = ctx;
  if (!(await foundMarket(ctx))) throw new Error('This database already holds a market. Give an empty one.');
  const hsns = new Map((await db.select().from(categories)).map(({ slug, hsn }) => [slug, hsn]));
  const terms: Terms = {
    today: ctx.clock.now(),
    rules: await rulesInForce(ctx),
    commissionRate: ctx.settings.commissionRate,
    hsnOf: ({ maker }) => hsns.get(maker.craft.category) ?? '',
  };
  const [makers, shoppers] = [makersOf(plan), shoppersOf(plan)];
  const pieces = catalogueOf(plan, makers);
  const history = historyOf(plan.orders, shoppers, pieces, terms);

  progress(`${makers.length} artisans and ${shoppers.length} shoppers`);
  await writePeople(ctx, makers, shoppers, terms.today);
  await writePictures(ctx, makers[0]?.shop.id ?? admin.id);
  progress(`${pieces.length} products`);
  await writeCatalogue(ctx, pieces, history, terms);
  await db.execute(sql`analyze`);
  progress(`${history.orders.length} orders and ${history.reviews.length} reviews`);
  await writeHistory(ctx, history);
  await writeCarts(ctx, shoppers, pieces);
  progress('The search index');
  await db.delete(searchRules);
  await keepIndexCurrent(ctx, () => {});
  await recountWords(ctx);
  // Indexing has left a dead copy of every product.
  await db.execute(sql`vacuum full ${products}`);
  await db.execute(sql`vacuum analyze`);
}
