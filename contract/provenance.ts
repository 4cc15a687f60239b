/** `maybe_returned`: some of a line's pieces came back, and the artisan has not said which. */
export const PIECE_STANDINGS = [
  'in_workshop',
  'sent',
  'maybe_returned',
  'returned',
  'undelivered',
  'lost',
  'void',
] as const;
export type PieceStanding = (typeof PIECE_STANDINGS)[number];

/** The right to use a Geographical Indication, and the government's identity card for artisans. */
export const CREDENTIAL_KINDS = ['gi', 'pehchan'] as const;
export type CredentialKind = (typeof CREDENTIAL_KINDS)[number];

export const CREDENTIAL_STATUSES = ['unchecked', 'checked', 'rejected'] as const;
export type CredentialStatus = (typeof CREDENTIAL_STATUSES)[number];
