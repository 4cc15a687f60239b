import { grouped } from '../../../../contract/money';

export const figure = (count: number): string => grouped(String(count));

/** Most masculine nouns and loan words have one form for both numbers. */
export const counted = (count: number, one: string, many = one): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const pieces = (count: number): string => counted(count, 'चीज़', 'चीज़ें');

/** The form before a postposition. */
export const ofPieces = (count: number): string => counted(count, 'चीज़', 'चीज़ों');
