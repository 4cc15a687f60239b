import type { NewProduct } from '../../contract/requests/catalog';
import { STATE_CODES, stateNamed } from '../../contract/states';
import type { ShopDetails } from '../modules/artisans/shops';
import type { DemoPiece, DemoWorkshop } from './types';
import { gstinCheckCharacter } from '../../contract/taxNumbers';

const withCheckCharacter = (first14: string): string => first14 + gstinCheckCharacter(first14);

const PIN_CODES: Record<string, string> = {
  ...{ Bagru: '303007', Barpeta: '781301', Bhujodi: '370020', Bidar: '585401', Bolpur: '731204' },
  ...{ Channapatna: '562160', Cuttack: '753001', Dahanu: '401601', Jaipur: '302001', Jitwarpur: '847211' },
  ...{ Kondagaon: '494226', Molela: '313322' },
};

/** The street, phone and tax numbers are made up, but well formed. */
export function shopDetails(workshop: DemoWorkshop, at: number): ShopDetails {
  const { shopName: name, craft, town, tagline, story } = workshop;
  const state = stateNamed(workshop.state);
  if (!state) throw new Error(`${name} is in no state of India`);
  const pan = `ABCPE${1234 + at}F`;
  return {
    ...{ name, craft, town, state, tagline, story, pan },
    address: `${at + 1} Demo Lane`,
    pincode: PIN_CODES[town] ?? '',
    phone: String(9_000_000_101 + at),
    gstin: withCheckCharacter(`${STATE_CODES[state]}${pan}1Z`),
    email: workshop.email,
    experience: String(12 + ((at * 7) % 23)),
    bank: { holder: workshop.maker, accountNumber: String(100_000_000_001 + at), ifsc: 'DEMO0000001' },
    shippingFee: [120_00, 80_00, 100_00][at % 3],
    freeShippingFrom: at % 2 === 0 ? 4000_00 : 3000_00,
    dispatchDays: 2 + (at % 3),
  };
}

export function listingOf({ rupees, option, pictures, ...piece }: DemoPiece, images: string[]): NewProduct {
  return {
    ...piece,
    price: rupees * 100,
    batchSize: piece.leadDays && (piece.batchSize ?? 1),
    images,
    imageAlts: pictures.map(({ alt }) => alt),
    options: option && [option.name],
    variants: option?.variants.map(({ value, rupees, stock, picture }) => ({
      options: [value],
      price: rupees * 100,
      stock,
      image: picture === undefined ? null : images[picture],
    })),
  };
}
