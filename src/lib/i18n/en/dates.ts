import { counted } from './plural';

/** What a shopper reads of delivery dates. */
export const dates = {
  dates: {
    arrivesBy: 'Arrives by',
    arrivesByDay: (day: string) => `Arrives by ${day}`,
    arrivesByHelp: 'For a wedding or a festival: only what can reach you in time.',
    notADay: 'Choose a day from today to two years ahead',
    batches: (size: number, days: number) =>
      `${size === 1 ? 'Each takes' : `Up to ${size} take`} ${counted(days, 'working day')}. The date allows for earlier orders and days off.`,
    queued: 'The date allows for earlier orders and days off.',
    checking: 'Working out the date…',
    noDate: 'No date for this many',
  },
};
