import {
  bangles,
  duck,
  engine,
  kumkumBoxes,
  lacs,
  nestingDolls,
  rajaRani,
  rattles,
  skittles,
  stacker,
  tops,
} from '../art/tabletop/channapatna';
import { cover, views } from '../art/tabletop/scene';
import type { DemoWorkshop } from '../types';

const care =
  'Wipe with a barely damp cloth. Lac softens in heat, so keep it out of hot water and strong sun.';

export const channapatna: DemoWorkshop = {
  maker: 'Shabana Taj',
  email: 'channapatna@demo.test',
  shopName: 'Aale Mara Toys',
  craft: 'Channapatna toys',
  town: 'Channapatna',
  state: 'Karnataka',
  tagline: 'Turned from ivory wood and coloured with lac on the lathe.',
  story:
    'Aale mara, the ivory wood, is pale, close-grained and does not splinter. We season it for three months, turn it, and hold a stick of coloured lac against it while it spins. Friction melts the lac, and a screw-pine leaf brings up the shine.\n\nMy father worked a bow lathe with his feet. I have four electric ones, and seven women to run them. Every new toy goes home first to our own children, who are quick to find what is wrong with it.',
  reviews: [
    { rating: 5, comment: 'Smooth as a pebble all over. I could not find one rough place.' },
    { rating: 5, comment: 'The colours glow, and there is no smell of paint at all.' },
    {
      rating: 5,
      comment: 'I had Channapatna things as a child, and these are better finished than mine were.',
    },
    { rating: 4, comment: 'A little smaller than I had pictured, though the size is there on the page.' },
    { rating: 5, comment: 'Dropped on a stone floor more than once, with hardly a mark.' },
    { rating: 4, comment: 'Cheerful and well made. The box was dented but everything inside was fine.' },
    { rating: 5, comment: 'Came in a cloth bag with no plastic anywhere, ready to give.' },
    { rating: 3, comment: 'Pretty, but the lac scuffed in one spot within a fortnight.' },
    { rating: 5, comment: 'Ordered for a birthday, and the grown-ups would not put it down.' },
    { rating: 4, comment: 'Good value for handwork, and in Chennai within four days.' },
  ],
  pieces: [
    {
      title: 'Rainbow ring stacker',
      description:
        'Six fat rings and a ball, on a peg of bare ivory wood. The holes are cut generously, so the rings go on in any order and a small child is never wrong.\n\nFor children of one year and over.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Coloured lac'],
      tags: ['stacker', 'toddler', 'channapatna', 'wooden toy', 'first birthday'],
      size: '18 cm tall, 13 cm across',
      care,
      rupees: 780,
      stock: 18,
      option: {
        name: 'Colours',
        variants: [
          { value: 'Rainbow', rupees: 780, stock: 18, picture: 0 },
          { value: 'Turmeric and kumkum', rupees: 780, stock: 9, picture: 2 },
        ],
      },
      personalisation: 'A child’s name to letter on the base (up to 12 letters)',
      pictures: [
        ...views(
          () => stacker(),
          { wall: 'mist', table: 'oak', focus: [0.5, 0.42] },
          'A tower of six glossy rings in rainbow colours',
          'the polished lac on the rings',
        ),
        cover(
          () => stacker([lacs.red, lacs.ivory, lacs.yellow]),
          { wall: 'sage', table: 'marble' },
          'The stacker in red, yellow and bare wood',
        ),
      ],
    },
    {
      title: 'Raja and Rani festival dolls',
      description:
        'In Mysuru homes a royal couple takes the top step of the Dasara doll display, and a bride brings her own pair with her. Ours are turned in seven parts each.\n\nThe flowers and faces are painted afterwards with a fine brush. They are for display, not for play.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Coloured lac', 'Hand-painted detail'],
      tags: ['dolls', 'dasara', 'golu', 'channapatna', 'wedding gift'],
      size: 'Raja 24 cm tall, Rani 21 cm',
      care,
      rupees: 1650,
      stock: 7,
      personalisation: 'The couple’s names, to letter under the dolls',
      pictures: views(
        rajaRani,
        { wall: 'blush', table: 'teak', focus: [0.5, 0.3] },
        'A turbaned king and a queen in a red skirt, turned in wood',
        'the dolls’ painted faces',
      ),
    },
    {
      title: 'Buguri spinning tops, set of three',
      description:
        'These need no string: a twist of finger and thumb sets them going. The weight is kept low and wide, and each must spin for half a minute on our floor before it is packed.\n\nFor children of three and over.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Coloured lac'],
      tags: ['spinning top', 'buguri', 'channapatna', 'wooden toy', 'party favour'],
      size: 'Each 7 cm tall, 6 cm across',
      care,
      rupees: 350,
      stock: 20,
      pictures: views(
        tops,
        { wall: 'ochre', table: 'marble', focus: [0.42, 0.55] },
        'Three striped wooden tops spinning on a table',
        'the rings of colour on the tops',
      ),
    },
    {
      title: 'Pull-along steam engine',
      description:
        'Boiler, funnel, cab and all six wheels come off the lathe, which is why this engine has no corners. The wheels are pegged to hardwood axles and run quietly on tiles.\n\nFor children of three and over.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Coloured lac', 'Cotton cord'],
      tags: ['train', 'pull toy', 'channapatna', 'wooden toy'],
      size: '20 cm long, 16 cm tall',
      care,
      rupees: 1120,
      stock: 11,
      pictures: views(
        engine,
        { wall: 'sage', table: 'oak', focus: [0.6, 0.5] },
        'A red and green wooden steam engine with a pull cord',
        'the engine’s boiler, cab and wheels',
      ),
    },
    {
      title: 'Flower-band rattles, a pair',
      description:
        'A few dried seeds inside each head make a sound like light rain. Two loose rings, cut from the handle itself, slide and clack but cannot come off.\n\nEach weighs about forty grams, little enough for a young wrist.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Coloured lac', 'Dried seeds'],
      tags: ['rattle', 'baby', 'channapatna', 'naming ceremony'],
      size: 'Each 15 cm long',
      care,
      rupees: 460,
      stock: 19,
      pictures: views(
        rattles,
        { wall: 'mist', table: 'linen', flatLay: true, focus: [0.28, 0.27] },
        'A red rattle and a yellow rattle with bands of white flowers',
        'the flowers round the red rattle’s head',
      ),
    },
    {
      title: 'Five nesting sisters',
      description:
        'Each sister opens at the waist to let out a smaller one, down to a baby the size of a thumb. Both halves are hollowed from one block to a wall of three millimetres, so they close with a squeak.\n\nThe smallest is not for children under three.',
      category: 'wood-and-toys',
      materials: ['Hollowed ivory wood', 'Coloured lac', 'Hand-painted detail'],
      tags: ['nesting dolls', 'channapatna', 'wooden toy', 'gift'],
      size: 'From 15 cm down to 4 cm tall',
      care,
      rupees: 1380,
      stock: 2,
      pictures: views(
        nestingDolls,
        { wall: 'chalk', table: 'teak', focus: [0.4, 0.42] },
        'Five painted nesting dolls in bright shawls',
        'the larger dolls’ faces and flowered skirts',
      ),
    },
    {
      title: 'Waddling duck on wheels',
      description:
        'Her axles are set a little off centre, so she rocks from side to side as she follows you. Two loose rings at her neck click in time.\n\nThe yellow is turmeric, kneaded into the lac. For children of two and over.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Turmeric-dyed lac', 'Cotton cord'],
      tags: ['duck', 'pull toy', 'channapatna', 'toddler'],
      size: '16 cm long, 14 cm tall',
      care,
      rupees: 690,
      stock: 13,
      pictures: views(
        duck,
        { wall: 'teal', table: 'marble', focus: [0.36, 0.3] },
        'A yellow wooden duck on red wheels',
        'the duck’s head, collar and striped wing',
      ),
    },
    {
      title: 'Palace guard skittles',
      description:
        'Six guards in six colours stand to attention until the ball arrives. Their bases are slightly hollowed, so they are easy to set up and fall with a proper clatter.\n\nWe turn each set from one length of wood, so that all six weigh the same.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Coloured lac', 'Cotton bag'],
      tags: ['skittles', 'game', 'channapatna', 'wooden toy', 'family'],
      size: 'Each guard 16 cm tall, ball 5 cm',
      care,
      rupees: 1490,
      stock: 8,
      leadDays: 10,
      batchSize: 6,
      pictures: views(
        skittles,
        { wall: 'clay', table: 'oak', focus: [0.5, 0.4] },
        'Six wooden skittles painted as turbaned guards, with a red ball',
        'the guards’ faces and turbans',
      ),
    },
    {
      title: 'Kumkum boxes, set of three',
      description:
        'Footed boxes for kumkum, turmeric and sandal paste, of the kind held out to guests as they leave a house in Karnataka. Each lid is fitted to its own box on the lathe.\n\nThey do just as well for rings and ear studs.',
      category: 'wood-and-toys',
      materials: ['Ivory wood', 'Coloured lac', 'Hand-painted petals'],
      tags: ['box', 'kumkum', 'channapatna', 'puja', 'return gift'],
      size: '10 cm, 9 cm and 7 cm tall',
      care,
      rupees: 590,
      stock: 16,
      pictures: views(
        kumkumBoxes,
        { wall: 'sand', table: 'marble', focus: [0.4, 0.5] },
        'Three round lidded boxes in green, red and orange',
        'the petals painted on the lids',
      ),
    },
    {
      title: 'Lac bangles in six colours',
      description:
        'Six round bangles are parted from one hollow cylinder of wood, three left plain and three dotted with white. They weigh almost nothing and knock together softly.\n\nMeasure across the inside of a bangle that fits you: size 2.4 is 57 mm, 2.6 is 60 mm and 2.8 is 64 mm.',
      category: 'jewellery',
      hsn: '71179090',
      materials: ['Ivory wood', 'Coloured lac'],
      tags: ['bangles', 'channapatna', 'colourful', 'lightweight'],
      size: 'Set of six, each 8 mm thick',
      care,
      rupees: 420,
      stock: 12,
      option: {
        name: 'Size',
        variants: [
          { value: '2.4', rupees: 420, stock: 12 },
          { value: '2.6', rupees: 420, stock: 15 },
          { value: '2.8', rupees: 420, stock: 6 },
        ],
      },
      pictures: views(
        bangles,
        { wall: 'chalk', table: 'teak', flatLay: true, focus: [0.42, 0.4] },
        'Six overlapping wooden bangles in rainbow colours',
        'the plain and dotted bangles',
      ),
    },
  ],
};
