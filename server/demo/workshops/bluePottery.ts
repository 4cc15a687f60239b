import {
  candlesticks,
  coasters,
  colourways,
  knobs,
  liddedJar,
  mugs,
  planter,
  servingBowl,
  surahi,
  tiles,
  wallPlate,
} from '../art/tabletop/bluePottery';
import { cover, views } from '../art/tabletop/scene';
import type { DemoWorkshop } from '../types';

const care = 'Wipe with a damp cloth. The body is low-fired, so do not soak it or put it in a dishwasher.';
const tableCare = 'Wash by hand in lukewarm water and dry at once. Not for the microwave or dishwasher.';

export const bluePottery: DemoWorkshop = {
  maker: 'Meera Kumawat',
  email: 'artisan@demo.test',
  shopName: 'Neel Ghar Pottery',
  craft: 'Blue pottery',
  town: 'Jaipur',
  state: 'Rajasthan',
  tagline: 'Quartz, glass and cobalt, painted freehand and fired once.',
  story:
    'There is no clay in our pottery. We knead ground quartz with powdered glass, fuller’s earth and gum, roll it out like a roti and press it into moulds filled with ash. Only the necks and feet are turned on the wheel.\n\nI began at twelve, filling in the leaves that my father had outlined. Cobalt goes on nearly black and copper a dull grey, so a painter works from memory and sees her colours only when the kiln has cooled, three days later. Six of us now share the courtyard, and I still draw every outline.',
  reviews: [
    {
      rating: 5,
      comment: 'The blue is even deeper than in the pictures. You can follow each stroke of the brush.',
    },
    { rating: 5, comment: 'Came to Kochi in two boxes and a great deal of straw, without a chip.' },
    {
      rating: 4,
      comment: 'Lovely painting. There are two pinholes in the glaze underneath, where nobody will look.',
    },
    { rating: 5, comment: 'Bought for my sister’s new flat, and then ordered again for my own.' },
    { rating: 5, comment: 'I have seen printed copies in the bazaar. Side by side there is no comparison.' },
    {
      rating: 4,
      comment: 'Lighter than I expected, and very pretty. Read the care note before you wash it.',
    },
    {
      rating: 3,
      comment: 'Well painted, but the colour has run a little on one side and delivery took nine days.',
    },
    { rating: 5, comment: 'Meera put in a note about how it was fired. My mother has kept that too.' },
    { rating: 5, comment: 'The glaze catches the morning light beautifully. Every visitor asks about it.' },
    {
      rating: 4,
      comment: 'True to the measurements and carefully packed. A fair price for so much handwork.',
    },
  ],
  pieces: [
    {
      title: 'Cobalt surahi vase with trailing vines',
      description:
        'The long-necked surahi once kept water cool through a Jaipur summer. Ours is made in four parts, joined while damp, and painted with a vine that circles the belly without a break.\n\nIt is best with dried stems or nothing at all. For fresh flowers, stand a slim glass tube in the neck.',
      category: 'pottery',
      materials: ['Quartz paste', 'Cobalt and copper oxides', 'Clear glaze'],
      tags: ['vase', 'surahi', 'blue pottery', 'floral', 'housewarming'],
      size: '30 cm tall, 17 cm across',
      care,
      rupees: 1850,
      stock: 12,
      option: {
        name: 'Colour',
        variants: [
          { value: 'Cobalt', rupees: 1850, stock: 12, picture: 0 },
          { value: 'Turquoise', rupees: 1850, stock: 7, picture: 2 },
        ],
      },
      personalisation: 'A name or date to write on the base (up to 20 letters)',
      pictures: [
        ...views(
          () => surahi(colourways.cobalt),
          { wall: 'sand', table: 'marble', focus: [0.5, 0.62] },
          'A long-necked cobalt vase painted with white flowering vines',
          'the white vine and turquoise borders on the vase’s belly',
        ),
        cover(
          () => surahi(colourways.turquoise),
          { wall: 'blush', table: 'marble' },
          'The same vase in turquoise, with cobalt borders',
        ),
      ],
    },
    {
      title: 'Lotus medallion wall plate',
      description:
        'A twelve-petalled rosette opens into a wreath of lotuses, inside a cobalt rim of running vine. The circles are struck on the wheel and everything between them is freehand, a full day’s painting.\n\nThe foot is pierced for a cord, and a sheesham stand comes in the box.',
      category: 'pottery',
      materials: ['Quartz paste', 'Oxide colours', 'Sheesham stand'],
      tags: ['plate', 'wall decor', 'blue pottery', 'lotus'],
      size: '25 cm or 30 cm across',
      care,
      rupees: 1650,
      stock: 9,
      option: {
        name: 'Size',
        variants: [
          { value: '25 cm', rupees: 1650, stock: 9 },
          { value: '30 cm', rupees: 2350, stock: 5 },
        ],
      },
      pictures: views(
        wallPlate,
        { wall: 'clay', table: 'oak', focus: [0.36, 0.34] },
        'A white plate with a lotus medallion and cobalt rim, on a wooden stand',
        'the lotus wreath and the vine on the plate’s rim',
      ),
    },
    {
      title: 'Turquoise fruit bowl with a garden inside',
      description:
        'Outside, a white vine runs over copper turquoise. Inside, twelve flowering plants grow up from the well, and come into view as the fruit is eaten.\n\nIt holds half a dozen mangoes. Keep it for whole fruit and dry food.',
      category: 'pottery',
      materials: ['Quartz paste', 'Copper oxide', 'Clear glaze'],
      tags: ['bowl', 'tableware', 'blue pottery', 'turquoise'],
      size: '26 cm across, 11 cm deep',
      care: tableCare,
      rupees: 1480,
      stock: 10,
      pictures: views(
        servingBowl,
        { wall: 'chalk', table: 'teak' },
        'A turquoise bowl with blue flowering plants painted on its white inside',
        'the plants painted inside the bowl',
      ),
    },
    {
      title: 'Mughal poppy barni with domed lid',
      description:
        'The barni is the pickle jar of every Rajasthani storeroom. This one is dressed for the front room, with six tall poppies drawn after the marble panels at Amber.\n\nLid and jar are fired together so that they shrink alike. It keeps tea, dried fruit or letters.',
      category: 'pottery',
      materials: ['Quartz paste', 'Cobalt oxide', 'White quartz slip'],
      tags: ['jar', 'barni', 'storage', 'blue pottery', 'mughal'],
      size: '28 cm tall with lid, 20 cm across',
      care,
      rupees: 3200,
      stock: 2,
      pictures: views(
        liddedJar,
        { wall: 'ochre', table: 'linen', focus: [0.5, 0.38] },
        'A white lidded jar painted with tall blue poppies',
        'the jar’s petalled shoulder and lid',
      ),
    },
    {
      title: 'Pair of marigold and cobalt mugs',
      description:
        'One yellow and one blue, so that there is no argument over whose is whose. Both carry the same six-petalled vine, and a handle rolled by hand to take three fingers.\n\nEach holds 300 ml. Let the tea come off the boil before you pour.',
      category: 'pottery',
      materials: ['Quartz paste', 'Ceramic stains', 'Lead-free glaze'],
      tags: ['mug', 'tea', 'blue pottery', 'gift', 'pair'],
      size: 'Each 10 cm tall, 9 cm across',
      care: tableCare,
      rupees: 960,
      stock: 18,
      pictures: views(
        mugs,
        { wall: 'sage', table: 'oak', focus: [0.36, 0.55] },
        'A cobalt mug and a yellow mug, both painted with flowering vines',
        'the white flowers on the cobalt mug',
      ),
    },
    {
      title: 'Windowsill planter with saucer',
      description:
        'Eight white sprigs stand round a turquoise pot with a flared lip. It has a drainage hole and is glazed inside as well as out, so damp soil does not creep into the body.\n\nA 13 cm nursery pot drops straight in. The plant is not included.',
      category: 'pottery',
      materials: ['Quartz paste', 'Copper and cobalt oxides'],
      tags: ['planter', 'plants', 'blue pottery', 'turquoise'],
      size: '14 cm tall, 17 cm across',
      care: 'Keep indoors or on a covered balcony, and empty the saucer after watering.',
      rupees: 1250,
      stock: 14,
      pictures: views(
        planter,
        { wall: 'blush', table: 'sandstone', focus: [0.5, 0.7] },
        'A rubber plant in a turquoise planter on a cobalt saucer',
        'the white sprigs round the planter',
      ),
    },
    {
      title: 'Four-colour rosette coasters',
      description:
        'One coaster in each of the workshop’s grounds: white, cobalt, turquoise and yellow. They are cut from a rolled slab and dried under a weight to keep them flat.\n\nCork underneath spares the table.',
      category: 'pottery',
      materials: ['Quartz paste', 'Oxide colours', 'Cork'],
      tags: ['coasters', 'tableware', 'blue pottery', 'gift'],
      size: 'Set of four, each 9 cm across',
      care,
      rupees: 640,
      stock: 20,
      pictures: views(
        coasters,
        { wall: 'clay', table: 'linen', flatLay: true },
        'Four round coasters in white, cobalt, turquoise and yellow',
        'the rosettes on the coasters',
      ),
    },
    {
      title: 'Daisy drawer knobs, set of six',
      description:
        'Six knobs, each with a single flower, will change a plain chest of drawers in ten minutes. A brass pin makes the flower’s centre.\n\nThe 4 cm bolts come with nuts and washers. Tighten them with your fingers, as a spanner can crack the glaze.',
      category: 'pottery',
      materials: ['Quartz paste', 'Brass fittings'],
      tags: ['knobs', 'furniture', 'blue pottery', 'floral'],
      size: 'Each 4 cm across',
      care,
      rupees: 720,
      stock: 16,
      pictures: views(
        knobs,
        { wall: 'sand', table: 'teak', flatLay: true },
        'Six flower-painted drawer knobs with brass bolts',
        'the knobs’ petals and brass pins',
      ),
    },
    {
      title: 'Haveli wall tiles, panel of four',
      description:
        'Two medallions and two flowering plants, to set above a basin or beside a front door. The corner buds meet their neighbours when several panels are laid together.\n\nWe paint and fire each order as one batch, so that the blues match. For walls only.',
      category: 'pottery',
      materials: ['Pressed quartz paste', 'Oxide colours', 'Clear glaze'],
      tags: ['tiles', 'wall decor', 'blue pottery', 'haveli'],
      size: 'Four tiles, each 15 × 15 cm',
      care: 'Fix with white tile adhesive. Clean with soapy water, never with acid.',
      rupees: 1900,
      stock: 10,
      leadDays: 18,
      batchSize: 4,
      personalisation: 'A house name or number to paint on one tile, if you would like one',
      pictures: views(
        tiles,
        { wall: 'ochre', table: 'linen', flatLay: true, focus: [0.38, 0.38] },
        'Four square tiles painted with medallions and flowering plants',
        'the cobalt tile’s medallion',
      ),
    },
    {
      title: 'Baluster candlesticks in blue and white',
      description:
        'One is white on blue and the other blue on white. Foot, stem and cup are moulded apart, and the foot is made thick to keep a tall candle steady.\n\nThey take ordinary 22 mm dinner candles. Two are in the box.',
      category: 'pottery',
      materials: ['Quartz paste', 'Cobalt oxide', 'Wax candles'],
      tags: ['candlesticks', 'diwali', 'blue pottery', 'pair'],
      size: 'Each 18 cm tall, 10 cm at the foot',
      care: 'Lift off cold wax with a fingernail, then wipe with a warm, damp cloth.',
      rupees: 1380,
      stock: 8,
      pictures: views(
        candlesticks,
        { wall: 'madder', table: 'marble', focus: [0.45, 0.68] },
        'Two painted candlesticks holding lit candles',
        'the candlesticks’ painted stems and feet',
      ),
    },
  ],
};
