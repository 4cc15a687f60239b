import type { StateName } from '../../contract/states';
import type { CategorySlug } from '../../server/demo/types';

const list = (words: string): string[] => words.split(/,\s*/);

export interface Craft {
  name: string;
  town: string;
  state: StateName;
  category: CategorySlug;
  materials: string[];
  things: string[];
}

const GOODS: Record<CategorySlug, [materials: string, things: string]> = {
  pottery: [
    'clay, terracotta, stoneware, ceramic, quartz, glaze',
    'vase, mug, bowl, plate, planter, teapot, jar, tile, kulhad, platter, lamp, pitcher',
  ],
  'home-textiles': [
    'cotton, linen, khadi, jute, mulmul, wool',
    'bedcover, cushion cover, quilt, runner, napkins, curtain, throw, rug, tablecloth, razai',
  ],
  'shawls-and-stoles': [
    'wool, silk, cotton, pashmina, tussar, linen',
    'shawl, stole, dupatta, scarf, sari, muffler, wrap, odhani',
  ],
  metalwork: [
    'brass, bronze, copper, zinc, bell metal, iron',
    'lamp, figurine, box, bell, tray, bowl, diya, hook, urli, bottle, candlestand',
  ],
  jewellery: [
    'silver, brass, lac, enamel, glass beads, pearl',
    'earrings, necklace, bangle, ring, pendant, anklet, brooch, jhumkas, bracelet, hairpin',
  ],
  'wood-and-toys': [
    'walnut, teak, sheesham, ivorywood, mango wood, lacquer',
    'rattle, spinning top, doll, puzzle, box, chess set, mask, tray, stacker, coasters, train',
  ],
  paintings: [
    'handmade paper, canvas, palm leaf, natural pigment, ink, gold leaf',
    'painting, scroll, panel, miniature, wall hanging, bookmark, triptych, postcard set',
  ],
  baskets: [
    'cane, bamboo, sabai grass, moonj, palm leaf, water reed',
    'basket, hamper, mat, lampshade, tote, planter, stool, tray, fan, organiser',
  ],
};

const PLACES: [craft: string, town: string, StateName, CategorySlug][] = [
  ['Blue pottery', 'Jaipur', 'Rajasthan', 'pottery'],
  ['Khurja pottery', 'Khurja', 'Uttar Pradesh', 'pottery'],
  ['Longpi', 'Ukhrul', 'Manipur', 'pottery'],
  ['Bagru block print', 'Bagru', 'Rajasthan', 'home-textiles'],
  ['Kantha', 'Bolpur', 'West Bengal', 'home-textiles'],
  ['Kalamkari', 'Pedana', 'Andhra Pradesh', 'home-textiles'],
  ['Ajrakh', 'Ajrakhpur', 'Gujarat', 'shawls-and-stoles'],
  ['Kullu weave', 'Kullu', 'Himachal Pradesh', 'shawls-and-stoles'],
  ['Ikat', 'Pochampally', 'Telangana', 'shawls-and-stoles'],
  ['Phulkari', 'Patiala', 'Punjab', 'shawls-and-stoles'],
  ['Dhokra', 'Kondagaon', 'Chhattisgarh', 'metalwork'],
  ['Bidri', 'Bidar', 'Karnataka', 'metalwork'],
  ['Thathera', 'Jandiala', 'Punjab', 'metalwork'],
  ['Filigree', 'Cuttack', 'Odisha', 'jewellery'],
  ['Meenakari', 'Varanasi', 'Uttar Pradesh', 'jewellery'],
  ['Thewa', 'Pratapgarh', 'Rajasthan', 'jewellery'],
  ['Channapatna', 'Channapatna', 'Karnataka', 'wood-and-toys'],
  ['Kondapalli', 'Kondapalli', 'Andhra Pradesh', 'wood-and-toys'],
  ['Saharanpur carving', 'Saharanpur', 'Uttar Pradesh', 'wood-and-toys'],
  ['Madhubani', 'Jitwarpur', 'Bihar', 'paintings'],
  ['Warli', 'Dahanu', 'Maharashtra', 'paintings'],
  ['Pattachitra', 'Raghurajpur', 'Odisha', 'paintings'],
  ['Gond', 'Patangarh', 'Madhya Pradesh', 'paintings'],
  ['Assam cane', 'Barpeta', 'Assam', 'baskets'],
  ['Kottan', 'Karaikudi', 'Tamil Nadu', 'baskets'],
];

export const CRAFTS: Craft[] = PLACES.map(([name, town, state, category]) => {
  const [materials, things] = GOODS[category];
  return { name, town, state, category, materials: list(materials), things: list(things) };
});

export const COLOURS = list(`indigo, madder, turmeric, saffron, ivory, charcoal, emerald, turquoise, crimson,
  ochre, rust, mustard, olive, rose, cobalt, maroon, amber, black, white, green, blue, red`);

export const MOTIFS = list(`peacock, lotus, elephant, paisley, fish, parrot, mango, tiger, marigold, jasmine,
  banyan, camel, horse, deer, monsoon, harvest, river, moon, sun, chevron, lattice, vine, temple, village, wedding,
  dancer, drummer, tortoise, sparrow, heron, pomegranate, poppy, cypress, wave, star, diamond, bullock, owl,
  butterfly, champa, neem, tulsi, conch, chariot, boat, forest, mountain, garden, festival, lantern`);

export const TAGS = list(`gift, housewarming, diwali, everyday, heirloom, kitchen, bedroom, office, nursery,
  traditional, modern, rustic, minimal, colourful, lightweight, sustainable, tribal, folk, anniversary, travel`);

export const FIRST_NAMES = list(`Asha, Rohan, Farah, Anirban, Lakshmi, Gurpreet, Nidhi, Thomas, Hetal, Imran,
  Pallavi, Vikram, Meera, Mitali, Mohan, Kamla, Arjun, Sana, Tenzin, Divya, Kabir, Revathi, Joseph, Zoya, Harish,
  Bhavna, Naveen, Shabnam, Uday, Ishita, Manoj, Leela, Yusuf, Chitra, Deepak, Ritu, Sunil, Anjali, Omkar, Preeti`);

export const SURNAMES = list(`Menon, Kulkarni, Siddiqui, Ghosh, Raman, Sandhu, Rathore, Varghese, Desai, Baig,
  Bora, Tiwari, Kumawat, Das, Chhipa, Khatri, Naik, Reddy, Sahu, Jha, Pillai, Thakur, Ansari, Mahato, Gowda,
  Prajapati, Sharma, Vankar, Maharana, Shyam, Bhat, Iyer, Patel, Singh, Nair, Joshi, Dutta, Lal, Mistry, Rao`);

export const SHOP_KINDS = list('Workshop, Studio, Crafts, Collective, Karkhana, and Family, Handworks');

export const SYLLABLES =
  list(`ka, ma, ra, ni, la, su, ve, ta, cha, ndi, ro, sha, mi, pa, dha, ri, ga, ya, bha,
  na, ju, li, va, ha, ke, mo, si, de`);

export const REMARKS = [
  'No two come out quite alike, so yours will differ a little from the picture.',
  'The design was handed down by my grandmother, who learnt it as a girl.',
  'We work slowly in the monsoon, because nothing dries.',
  'It travels in recycled paper and straw, without any plastic.',
  'Three people in the family have a hand in each one.',
  'The colours deepen with use, and small marks are part of the work.',
  'We buy our raw stuff from the same two neighbours every season.',
  'It is finished and checked in daylight before it leaves the workshop.',
  'The pattern is drawn freehand, with no stencil or tracing.',
  'Many buyers order a pair, and we match them as closely as we can.',
  'It takes most of a week, from the first preparation to the last polish.',
  'A card in the parcel names the person who made it.',
];

export const CARE = [
  'Wipe with a soft, dry cloth.',
  'Keep out of strong sun and damp.',
  'Clean gently by hand, and dry in the shade.',
];

export const VERDICTS: [stars: number, comment: string][] = [
  [5, 'Even better than the pictures, and packed with great care.'],
  [5, 'I bought it as a gift and then ordered another to keep.'],
  [5, 'Fine work. You can see the hand in every part of it.'],
  [5, 'It came early, with a kind note from the maker.'],
  [4, 'Lovely, though a little smaller than I had imagined.'],
  [4, 'Well made. The colour is a shade darker than on my screen.'],
  [3, 'Good work, but the parcel took longer than promised.'],
  [2, 'The finish was rough along one edge.'],
];
