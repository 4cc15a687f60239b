import { Type, type Static } from '@sinclair/typebox';
import { CREDENTIAL_KINDS, CREDENTIAL_STATUSES, PIECE_STANDINGS } from '../provenance';
import { Maker } from './catalog';
import { Count, Day, Moment, Nullable, OneOf, Page, Text } from './shapes';

export const Making = Type.Object({ story: Text, photos: Type.Array(Text) });
export type Making = Static<typeof Making>;

/** What anyone may know of a GI tag or an artisan card: neither its number nor its scan. */
export const ShownCredential = Type.Object({
  id: Text,
  kind: OneOf(CREDENTIAL_KINDS),
  craft: Text,
  holder: Text,
  /** Null while it is only the artisan's word. */
  checkedOn: Nullable(Day),
  /** Its last day, once that has passed. */
  lapsedOn: Nullable(Day),
});
export type ShownCredential = Static<typeof ShownCredential>;

export const Credential = Type.Object({
  ...ShownCredential.properties,
  shop: Maker,
  /** Support gets the number masked, and no scan. */
  number: Text,
  scan: Nullable(Text),
  /** `scan`, signed so that it can be shown. */
  scanLink: Nullable(Text),
  category: Text,
  validUntil: Text,
  status: OneOf(CREDENTIAL_STATUSES),
  reason: Text,
  version: Count,
  statedAt: Moment,
});
export type Credential = Static<typeof Credential>;

/** What the pieces of one order line have in common. It is public, so nothing of the buyer or the order belongs here. */
export const PieceRecord = Type.Object({
  title: Text,
  variant: Text,
  image: Nullable(Text),
  maker: Maker,
  ownerName: Text,
  place: Text,
  materials: Type.Array(Text),
  madeToOrder: Type.Boolean(),
  /** A day or a month, where the artisan has stated one. */
  madeOn: Text,
  sentOn: Nullable(Day),
  /** When the artisan last changed the record, if that was after it was sent. */
  amendedOn: Nullable(Day),
  /** Of these very pieces. */
  ...Making.properties,
  /** Of the listing's pieces in general. */
  usualMaking: Making,
});
export type PieceRecord = Static<typeof PieceRecord>;

export const Provenance = Type.Object({
  serial: Text,
  standing: OneOf(PIECE_STANDINGS),
  /** A void serial vouches for nothing, and has no record. */
  record: Nullable(PieceRecord),
  credentials: Type.Array(ShownCredential),
  shopIsOpen: Type.Boolean(),
});
export type Provenance = Static<typeof Provenance>;

export const Piece = Type.Object({
  serial: Text,
  /** What its QR code holds. */
  url: Text,
  lineId: Text,
  standing: OneOf(PIECE_STANDINGS),
});
export type Piece = Static<typeof Piece>;

export const LineRecord = Type.Object({
  ...PieceRecord.properties,
  lineId: Text,
  parcelId: Text,
  /** How many of its pieces were sent, how many came back, and how many of those are not named yet. */
  sent: Count,
  returned: Count,
  unnamed: Count,
});
export type LineRecord = Static<typeof LineRecord>;

export const PiecePage = Type.Object({ ...Page(Piece).properties, records: Type.Array(LineRecord) });
export type PiecePage = Static<typeof PiecePage>;

export const ListingProvenance = Type.Object({ making: Making, credentials: Type.Array(ShownCredential) });
export type ListingProvenance = Static<typeof ListingProvenance>;

export const OwnProvenance = Type.Object({
  serials: Type.Array(Type.Object({ serial: Text, lineId: Text })),
  records: Type.Array(PieceRecord),
  makings: Type.Array(Type.Object({ productId: Text, ...Making.properties })),
  credentials: Type.Array(Credential),
});
export type OwnProvenance = Static<typeof OwnProvenance>;
