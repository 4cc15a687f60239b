export const deadlines = {
  neededBy: 'Needed by (optional)',
  neededByHelp: 'The artisan sees this day. We will not take the order if it cannot reach you by then.',
  tooLate: (shop: string, day: string) =>
    `The parcel from ${shop} may take until ${day}. Change the day you need it by, or take it out of the cart.`,
  needed: (day: string) => `Needed by ${day}`,
  neededHelp: 'Given at checkout',
  delayed: (range: string) => `Delayed: now expected ${range}`,
  wasPromised: (range: string) => `It was promised for ${range}.`,
};
