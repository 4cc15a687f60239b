import { setImmediate } from 'node:timers/promises';
import { DAY } from '../../contract/calendar';
import type { Role } from '../../contract/roles';
import { movableClock, type MovableClock } from '../adapters/clock';
import { testGateway } from '../adapters/gateway/testGateway';
import { hashPassword } from '../adapters/identity/passwords';
import { inTransaction, type Context } from '../context';
import { createAccount } from '../modules/accounts/accounts';
import type { UserRow } from '../modules/accounts/tables';
import { addAddress } from '../modules/addresses/addresses';
import { approveShop } from '../modules/artisans/shops';
import { createProduct } from '../modules/catalog/editing';
import { getProduct } from '../modules/catalog/products';
import { issueCommissionInvoices } from '../modules/documents/commission';
import { recordPicture } from '../modules/images/images';
import { publishPost } from '../modules/journal/journal';
import { foundMarket } from '../modules/market/market';
import { changeSettings } from '../modules/market/marketSettings';
import { changeBench } from '../modules/workbench/replanning';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, DEMO_REGISTRATION } from './accounts';
import { SIDE } from './art/photograph';
import { fillBenches, WORKING_WEEK } from './benches';
import { keepBooks } from './books';
import { takeCommissions } from './commissions';
import { converse } from './conversations';
import { drawFirstPictures, filesOf } from './darkroom';
import { APPLICANT, fillQueues } from './desk';
import { journal } from './journal';
import { makeOffers } from './offers';
import { claimCredentials, showTheMaking } from './provenance';
import { shoppers } from './shoppers';
import { listingOf, shopDetails } from './shops';
import { reportEmptyCart } from './snapshot';
import { writeToTheMarket } from './tickets';
import { trade, TRADING_DAYS, type Buyer, type Ware } from './trade';
import type { DemoPiece, DemoWorkshop } from './types';
import { workshops } from './workshops';
import { browse } from './browsing';

type Enrol = (name: string, email: string, role: Role) => Promise<UserRow>;

/** The workshops take turns, and their leading pieces are listed last, so that the newest show every craft. */
async function stockShops(ctx: Context, clock: MovableClock, enrol: Enrol): Promise<Ware[]> {
  const shelves: { rank: number; piece: DemoPiece; maker: UserRow; reviews: DemoWorkshop['reviews'] }[] = [];
  for (const [at, workshop] of workshops.entries()) {
    clock.advance(1000);
    const maker = await enrol(workshop.maker, workshop.email, 'artisan');
    await approveShop(ctx, maker.id, shopDetails(workshop, at));
    await changeBench(ctx, maker.id, WORKING_WEEK);
    const reviews = [...workshop.reviews];
    shelves.push(...workshop.pieces.map((piece, rank) => ({ rank, piece, maker, reviews })));
  }

  const wares: Ware[] = [];
  for (const { piece, maker, reviews } of shelves.toSorted((a, b) => a.rank - b.rank).reverse()) {
    clock.advance(DAY / 24);
    await setImmediate();
    const pictures = filesOf(piece);
    for (const file of pictures) await recordPicture(ctx, maker.id, { file, width: SIDE, height: SIDE });
    const card = await getProduct(ctx, await createProduct(ctx, maker, listingOf(piece, pictures)), maker);
    wares.unshift({ card, maker, reviews });
  }
  return wares;
}

async function publishJournal(ctx: Context, clock: MovableClock, today: Date, wares: Ware[]): Promise<void> {
  const covered = new Set<Ware>();
  for (const [at, { craft, ...post }] of journal.entries()) {
    clock.set(new Date(today.getTime() - (3 + at * 13) * DAY));
    const theirs = wares.filter(({ card }) => card.artisan.craft.toLowerCase().includes(craft.toLowerCase()));
    const cover = theirs.slice(1).find((ware) => !covered.has(ware));
    if (!cover) throw new Error(`No workshop makes ${craft}`);
    covered.add(cover);
    await publishPost(ctx, {
      ...post,
      image: cover.card.images[0] ?? null,
      artisanId: cover.maker.id,
      featured: at === 3,
    });
  }
}

/** One transaction: a start that is cut short leaves no half of a shop, and the next one seeds it whole. */
export async function seedRecords(ctx: Context, orders = 110): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const today = ctx.clock.now();
  const clock = movableClock(new Date(today.getTime() - (TRADING_DAYS + 10) * DAY));

  await inTransaction(ctx, async (real) => {
    const ctx = { ...real, clock, gateway: testGateway(real.db), mailer: null };
    if (!(await foundMarket(ctx))) return;
    const enrol: Enrol = (name, email, role) =>
      createAccount(ctx, { name, email, role, passwordHash, isEmailVerified: true });
    for (const { name, email, role } of DEMO_ACCOUNTS) {
      if (role === 'support' || role === 'admin') await enrol(name, email, role);
    }

    const wares = await stockShops(ctx, clock, enrol);
    await showTheMaking(ctx, wares);
    const buyers: Buyer[] = [];
    for (const { email, address } of shoppers) {
      const user = await enrol(address.name, email, 'user');
      buyers.push({ user, addressId: (await addAddress(ctx, user.id, address)).id });
    }

    await trade(ctx, clock, today, buyers, wares, orders);
    await keepBooks(ctx, clock, today, buyers.at(-1), wares);
    clock.set(new Date(today.getTime() - 2 * DAY));
    const applicant = await enrol(APPLICANT.name, APPLICANT.email, 'artisan');
    await fillQueues(ctx, clock, today, { buyers, wares, applicant });
    await browse(ctx, clock, today, wares);
    await writeToTheMarket(ctx, clock, today, buyers);
    await converse(ctx, clock, today, buyers, wares);
    await publishJournal(ctx, clock, today, wares);
    await fillBenches(ctx, clock, today, buyers, wares);
    await takeCommissions(ctx, clock, today, buyers, wares);
    await claimCredentials(ctx, clock, today, wares);
    await makeOffers(ctx, clock, today, wares);
    clock.set(new Date(today.getTime() - DAY / 8));
    const [buyer, ware] = [buyers.at(-2), wares.find(({ card }) => !card.leadDays && card.stock > 1)];
    if (buyer && ware) await reportEmptyCart(ctx, clock, buyer, ware);
    await changeSettings(ctx, { registration: DEMO_REGISTRATION });
    await issueCommissionInvoices(real);
  });
}

/** The embedded database never lets the event loop turn by itself, so the records pause often for the pictures. */
export async function seedDemo(ctx: Context, progress: (step: string) => void): Promise<void> {
  await Promise.all([seedRecords(ctx), drawFirstPictures(ctx, progress)]);
}
