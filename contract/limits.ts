/** Sizes past which input is refused. Text is counted in characters, money in paise. */
export const LIMITS = {
  jsonBytes: 256 * 1024,
  /** Lists and objects inside each other. */
  jsonDepth: 64,
  pageSize: 100,
  price: 1_00_00_000_00,
  stock: 1_000_000,
  quantity: 10_000,
  cartLines: 100,
  addresses: 50,
  wishlist: 500,
  note: 250,
  giftNote: 500,
  title: 200,
  description: 20_000,
  pictures: 10,
  options: 3,
  optionValue: 80,
  variants: 250,
  materials: 20,
  tags: 30,
  importBytes: 20 * 1024 * 1024,
  importRows: 10_000,
  importVariants: 100_000,
  message: 5000,
  messagePhotos: 5,
  reviewPictures: 5,
  makingPhotos: 8,
  makingStory: 2000,
  credentials: 10,
  ticketMessages: 200,
  synonyms: 12,
  synonymGroups: 1000,
  /** The rest of a longer search is left out. */
  search: 200,
} as const;

/** The studio warns of a variant with this many left, or fewer. */
export const LOW_STOCK = 2;
