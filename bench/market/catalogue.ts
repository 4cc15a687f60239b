import { chance, idOf, type Chance } from './chance';
import { makersOf, type Maker } from './people';
import type { Plan } from './plan';
import { CARE, COLOURS, MOTIFS, REMARKS, SYLLABLES, TAGS } from './words';

export const PICTURES = COLOURS.map((colour) => `${idOf('picture', colour)}.webp`);

export interface Choice {
  id: string;
  options: string[];
  price: number;
  /** Null for a piece that is made to order. */
  stock: number | null;
}

export interface Piece {
  id: string;
  maker: Maker;
  title: string;
  description: string;
  /** What a shopper might type to find it. */
  words: { colour: string; motif: string; material: string; thing: string };
  materials: string[];
  tags: string[];
  size: string;
  care: string;
  images: string[];
  options: string[];
  leadDays: number | null;
  variants: Choice[];
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Makers name their designs, so a larger market also has more different words. */
const designName = (random: Chance): string =>
  capital(Array.from({ length: 3 }, () => random.popular(SYLLABLES)).join(''));

function pieceOf(random: Chance, maker: Maker, number: number): Piece {
  const { craft } = maker;
  const [colour, motif] = [random.popular(COLOURS), random.popular(MOTIFS)];
  const [material, thing] = [random.popular(craft.materials), random.popular(craft.things)];
  const title = random.pick([
    `${colour} ${motif} ${thing}`,
    `${craft.name} ${thing} with ${motif} motif`,
    `${material} ${thing} in ${colour}`,
    `${designName(random)} ${material} ${thing}`,
    `${craft.name} ${motif} ${thing}, ${colour}`,
  ]);
  const leadDays = random.happens(0.08) ? random.whole(3, 12) : null;
  const isSoldOut = random.happens(0.03);
  const rupees = 10 * Math.round(20 * 60 ** random.between(0, 1));
  const sizes = random.happens(0.2) ? ['Small', 'Medium', 'Large'].slice(0, random.whole(2, 3)) : [];
  return {
    ...{ id: idOf('product', number), maker, title: capital(title), leadDays },
    description:
      `${capital(colour)} ${material} ${thing} with a ${motif} design, made by hand in ${craft.town}.` +
      `\n\n${random.some(REMARKS, 4).join(' ')}`,
    words: { colour, motif, material, thing },
    materials: [...new Set([material, random.pick(craft.materials)])].map(capital),
    tags: [motif, colour, ...random.some(TAGS, 2)],
    size: `${random.whole(5, 90)} × ${random.whole(5, 60)} cm`,
    care: random.pick(CARE),
    images: random.some(PICTURES, 3),
    options: sizes.length > 0 ? ['Size'] : [],
    variants: (sizes.length > 0 ? sizes.map((size) => [size]) : [[]]).map((options, at) => ({
      ...{ id: idOf('variant', number, at), options },
      price: (rupees + at * 150) * 100,
      stock: leadDays ? null : isSoldOut ? 0 : random.whole(50, 400),
    })),
  };
}

/** Oldest first. The large shop's pieces are spread evenly among the others. */
export function catalogueOf(plan: Plan, makers = makersOf(plan)): Piece[] {
  const random = chance('catalogue');
  const [large, ...others] = makers;
  const largeAmong = (count: number) => Math.floor((count * plan.large) / plan.products);
  return Array.from({ length: plan.products }, (_, at) =>
    pieceOf(random, large && largeAmong(at + 1) > largeAmong(at) ? large : random.pick(others), at + 1),
  );
}
