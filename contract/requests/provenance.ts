import { LIMITS } from '../limits';
import { CREDENTIAL_KINDS, CREDENTIAL_STATUSES } from '../provenance';
import { readSerial } from '../serials';
import { reasonRequest } from './admin';
import { choice, fields, flag, id, list, paging, requiredText, text, whole, type Input } from './fields';
import { says } from './messages';
import { day, isDay } from './shops';

export const bySerial = fields({
  serial: requiredText('Serial', 300)
    .transform((typed: unknown) => (typeof typed === 'string' && readSerial(typed)) || typed)
    .test('serial', says.serial, (typed) => !typed || readSerial(typed) !== null),
});

export const pieceQuery = fields({ ...paging, parcelId: text('Parcel', 100) });
export type PieceQuery = Input<typeof pieceQuery>;

export const makingRequest = fields({
  story: text('Story', LIMITS.makingStory).default(''),
  photos: list('Photos', LIMITS.makingPhotos, id('Photo')).default([]),
});
export type MakingRequest = Input<typeof makingRequest>;

/** Changes what it names. */
export const recordChanges = fields({
  title: text('Title', LIMITS.title).min(1, says.required),
  materials: list('Materials', LIMITS.materials, requiredText('Material', 80)),
  /** A day, a month such as `2026-11`, or empty. */
  madeOn: text('Day of making', 10).test(
    'dayOrMonth',
    says.day,
    (typed) => !typed || isDay(typed) || isDay(`${typed}-01`),
  ),
  story: text('Story', LIMITS.makingStory),
  photos: list('Photos', LIMITS.makingPhotos, id('Photo')),
});
export type RecordChanges = Input<typeof recordChanges>;

export const returnedRequest = fields({ returned: flag('Returned').required(says.required) });

export const credentialRequest = fields({
  kind: choice('Kind', CREDENTIAL_KINDS).required(says.required),
  /** The GI's registered name, or the craft on the card. */
  craft: requiredText('Craft', 120),
  holder: requiredText('Name', 120),
  number: requiredText('Number', 40).min(5, says.tooShort),
  scan: id('Photo'),
  /** Empty for all of the shop's work. */
  category: text('Category', 100).default(''),
  validUntil: day('Last day').default(''),
});
export type CredentialRequest = Input<typeof credentialRequest>;

export const credentialQuery = fields({ ...paging, status: choice('Status', CREDENTIAL_STATUSES) });
export type CredentialQuery = Input<typeof credentialQuery>;

/** Names the version that the admin looked at. */
export const checkRequest = fields({ version: whole('Version', 1, 1_000_000).required(says.required) });
export const rejectRequest = checkRequest.concat(reasonRequest);
