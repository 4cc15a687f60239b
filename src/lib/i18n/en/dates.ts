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
    neededBy: 'Needed by (optional)',
    neededByHelp: 'The artisan sees this day. We will not take the order if it cannot reach you by then.',
    tooLate: (shop: string, day: string) =>
      `The parcel from ${shop} may take until ${day}. Change the day you need it by, or take it out of the cart.`,
    needed: (day: string) => `Needed by ${day}`,
    neededHelp: 'Given at checkout',
    delayed: (range: string) => `Delayed: now expected ${range}`,
    wasPromised: (range: string) => `It was promised for ${range}.`,
  },
};
