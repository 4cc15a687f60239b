import type { CredentialKind } from '../../contract/provenance';
import { kanthaAtWork, potteryAtWork, specimen } from './art/atWork';
import type { CategorySlug, DemoPicture } from './types';

interface DemoMaking {
  title: string;
  story: string;
  pictures: DemoPicture[];
}

/** By the title of the listing. */
export const MAKINGS: DemoMaking[] = [
  {
    title: 'Cobalt surahi vase with trailing vines',
    story:
      'The belly comes out of a mould and the neck off the wheel, and we join them while both are damp. I draw the outlines, and the others fill them in. It goes into the kiln grey and black, and comes out blue.',
    pictures: potteryAtWork,
  },
  {
    title: 'Indigo kantha stole with running fish',
    story:
      'We tack two layers of cotton together and quilt the ground first, so that nothing shifts. Each fish is outlined next, and filled last, one hoop’s width at a time.',
    pictures: kanthaAtWork,
  },
];

interface DemoCredential {
  town: string;
  kind: CredentialKind;
  craft: string;
  category?: CategorySlug;
  isChecked: boolean;
}

const CLAIMS: DemoCredential[] = [
  { town: 'Jaipur', kind: 'gi', craft: 'Blue Pottery of Jaipur', category: 'pottery', isChecked: true },
  { town: 'Jaipur', kind: 'pehchan', craft: 'Blue pottery', isChecked: false },
  { town: 'Bolpur', kind: 'pehchan', craft: 'Kantha embroidery', isChecked: true },
  { town: 'Bolpur', kind: 'gi', craft: 'Nakshi Kantha', isChecked: false },
  { town: 'Bidar', kind: 'gi', craft: 'Bidriware', isChecked: true },
  { town: 'Channapatna', kind: 'gi', craft: 'Channapatna Toys and Dolls', isChecked: true },
  { town: 'Jitwarpur', kind: 'gi', craft: 'Madhubani Paintings', isChecked: true },
];

/** The GI names are real. The workshops' claims to them, and the numbers, are invented. */
export const CREDENTIALS = CLAIMS.map((claim) => ({
  ...claim,
  title: `${claim.kind} ${claim.town}`,
  pictures: [specimen(claim.craft)],
}));
