import type { Role } from '../../contract/roles';
import { STATE_CODES } from '../../contract/states';
import { gstinCheckCharacter } from '../../contract/taxNumbers';
import type { PostalAddress } from '../../contract/wire/account';
import { shoppers as demoShoppers } from '../../server/demo/shoppers';
import { chance, idOf, type Chance } from './chance';
import { emailOf, type Plan } from './plan';
import { CRAFTS, FIRST_NAMES, REMARKS, SHOP_KINDS, SURNAMES } from './words';

export interface Person {
  id: string;
  email: string;
  name: string;
  role: Role;
}

const personOf = (random: Chance, email: string, role: Role): Person => ({
  ...{ id: idOf(email), email, role },
  name: `${random.pick(FIRST_NAMES)} ${random.pick(SURNAMES)}`,
});

export const admin = personOf(chance('admin'), emailOf('admin', 1), 'admin');

export const addressIdOf = (email: string): string => idOf('address', email);

export interface Shopper {
  person: Person;
  address: PostalAddress;
}

export function shoppersOf(plan: Plan): Shopper[] {
  const random = chance('shoppers');
  return Array.from({ length: plan.shoppers }, (_, at) => {
    const person = personOf(random, emailOf('shopper', at + 1), 'user');
    const { city, state, pincode } = random.pick(demoShoppers).address;
    const line1 = `${random.whole(1, 400)} ${random.pick(SURNAMES)} Road`;
    const phone = String(9_100_000_000 + at);
    return { person, address: { name: person.name, phone, line1, line2: '', city, state, pincode } };
  });
}

export function makersOf(plan: Plan) {
  const random = chance('makers');
  return Array.from({ length: plan.artisans }, (_, at) => {
    const person = personOf(random, emailOf('artisan', at + 1), 'artisan');
    const craft = CRAFTS[at % CRAFTS.length] ?? random.pick(CRAFTS);
    const pan = `ABCPE${String(at % 10_000).padStart(4, '0')}F`;
    const gstin = `${STATE_CODES[craft.state]}${pan}1Z`;
    const shop = {
      ...{ id: person.id, status: 'approved' as const, email: person.email, pan },
      name: `${person.name} ${random.pick(SHOP_KINDS)}`,
      ...{ craft: craft.name, town: craft.town, state: craft.state },
      ...{ address: `${at + 1} Bazaar Lane`, pincode: '302001', phone: String(9_000_000_000 + at) },
      tagline: `${craft.name} from ${craft.town}`,
      story: random.some(REMARKS, 5).join(' '),
      gstin: gstin + gstinCheckCharacter(gstin),
      bank: { holder: person.name, accountNumber: String(100_000_000_000 + at), ifsc: 'DEMO0000001' },
      shippingFee: random.pick([0, 80_00, 120_00]),
      dispatchDays: random.whole(2, 4),
    };
    return { person, craft, shop };
  });
}
export type Maker = ReturnType<typeof makersOf>[number];
