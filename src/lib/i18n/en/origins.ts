/** What a listing and a shop show of provenance. */
export const origins = {
  usualMaking: 'How such pieces are made',
  credentials: {
    title: 'The maker’s certificates',
    kinds: { gi: 'GI tag', pehchan: 'Pehchan artisan card' },
    means: {
      gi: 'A Geographical Indication reserves a craft’s name for the makers of its own region.',
      pehchan: 'The Government of India’s identity card for artisans.',
    },
    heldBy: (holder: string) => `In the name of ${holder}.`,
    checked: (day: string) => `Checked by the market on ${day}`,
    unchecked: 'Not checked: only the maker’s word',
    lapsed: (day: string) => `Ran out on ${day}`,
  },
  promise: {
    title: 'Comes with its own serial',
    text: 'The code on its card opens a page that tells who made it, where, and from what.',
  },
};
