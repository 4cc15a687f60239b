export type CategorySlug =
  | 'pottery'
  | 'home-textiles'
  | 'shawls-and-stoles'
  | 'metalwork'
  | 'jewellery'
  | 'wood-and-toys'
  | 'paintings'
  | 'baskets';

export interface DemoPicture {
  /** What the picture shows, for someone who cannot see it. */
  alt: string;
  /** A whole SVG document whose viewBox is `0 0 1000 1000`. */
  draw: () => string;
}

export interface DemoVariant {
  /** This variant's value of the piece's option: "Indigo", "Large". */
  value: string;
  rupees: number;
  stock: number;
  /** Index into the piece's pictures, where the variant looks different. */
  picture?: number;
}

export interface DemoPiece {
  title: string;
  /** Paragraphs, separated by a blank line. */
  description: string;
  category: CategorySlug;
  /** Only where the category's own HSN code does not fit. */
  hsn?: string;
  materials: string[];
  tags: string[];
  size: string;
  care: string;
  /** Price and stock of a piece without an option. GST is included. */
  rupees: number;
  stock: number;
  option?: { name: string; variants: DemoVariant[] };
  /** The question put to a buyer who may have the piece personalised. */
  personalisation?: string;
  /** Days of making, for a piece that is made to order. Its stock is then ignored. */
  leadDays?: number;
  batchSize?: number;
  /** The first is the cover. */
  pictures: DemoPicture[];
}

export interface DemoWorkshop {
  /** The invented person who signs in. */
  maker: string;
  email: string;
  shopName: string;
  craft: string;
  town: string;
  state: string;
  /** One line under the shop's name. */
  tagline: string;
  /** In the maker's own voice; paragraphs separated by a blank line. */
  story: string;
  /** What buyers say of this workshop's goods. Each must suit any of its pieces. */
  reviews: { rating: 3 | 4 | 5; comment: string }[];
  pieces: DemoPiece[];
}

export interface DemoPost {
  title: string;
  /** One or two sentences for the post's card. */
  summary: string;
  /** Plain paragraphs separated by a blank line. One that starts with "## " is a heading. */
  body: string;
  category: 'Craft' | 'Care' | 'Places' | 'Buying guides';
  tags: string[];
  /** The post borrows its cover from the first piece of this craft's workshop. */
  craft: string;
}
