import { createAccount } from '../../server/modules/accounts/accounts';
import { openSession } from '../../server/modules/accounts/sessions';
import { approveShop } from '../../server/modules/artisans/shops';
import { foundMarket } from '../../server/modules/market/market';
import { openContext } from '../../server/openContext';
import { readSettings } from '../../server/settings';
import { ok, visitor } from '../lib/visitor';
import { admin, makersOf, shoppersOf, type Person } from '../market/people';
import { planFor } from '../market/plan';

export const STOCK = 5000;
const PRICES = [500_00, 1249_00];
const PLAN = planFor(1, { artisans: 2, shoppers: 6 });

export interface Account {
  email: string;
  token: string;
}

export interface Cast {
  admin: Account;
  artisans: Account[];
  shoppers: (Account & { addressId: string })[];
  pieces: string[];
}

type Accounts = Pick<Cast, 'admin' | 'artisans'> & { shoppers: Account[] };

/** A real market with a few people, who are signed in. It opens the database, so the server must not be running. */
export async function found(settings: Record<string, string>): Promise<Accounts> {
  const { ctx, close } = await openContext(readSettings(settings));
  async function join({ name, email, role }: Person) {
    const { id } = await createAccount(ctx, { name, email, role });
    return { id, email, token: await openSession(ctx, id) };
  }
  try {
    await foundMarket(ctx);
    const accounts: Accounts = { admin: await join(admin), artisans: [], shoppers: [] };
    for (const { person } of shoppersOf(PLAN)) accounts.shoppers.push(await join(person));
    for (const { person, shop } of makersOf(PLAN)) {
      const artisan = await join(person);
      const { craft, town, state, gstin, pan, shippingFee } = shop;
      await approveShop(ctx, artisan.id, { craft, town, state, gstin, pan, shippingFee });
      accounts.artisans.push(artisan);
    }
    return accounts;
  } finally {
    await close();
  }
}

/** Each artisan lists some pieces, and each shopper gives an address. */
export async function furnish(address: string, accounts: Accounts): Promise<Cast> {
  const { artisans, shoppers } = accounts;
  const cast: Cast = { ...accounts, shoppers: [], pieces: [] };
  const piece = { title: 'Blue vase', description: 'Glazed by hand.', category: 'pottery', stock: STOCK };
  for (const { token } of artisans) {
    for (const price of PRICES) {
      const listing = visitor({ address }, token)<{ product: { id: string } }>('/products', {
        body: { ...piece, price },
      });
      cast.pieces.push(ok(await listing).product.id);
    }
  }
  const homes = shoppersOf(PLAN);
  for (const [at, shopper] of shoppers.entries()) {
    const adding = visitor({ address }, shopper.token)<{ address: { id: string } }>('/addresses', {
      body: homes[at]?.address,
    });
    cast.shoppers.push({ ...shopper, addressId: ok(await adding).address.id });
  }
  return cast;
}
