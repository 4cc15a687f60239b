import fc from 'fast-check';
import { zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { LIMITS } from '../../../../contract/limits';
import { marketForFile } from '../../../testing/market';
import { csv, ETSY_HEADINGS, etsyFile, imported, piecesOf, sendSheet } from '../../../testing/sheets';
import { inPaise, moneyOf } from './amounts';

const market = marketForFile();
let meera;
beforeAll(async () => (meera = await market.artisan()));

const preview = (file, query = '') => imported(meera, file, `?dryRun=true${query}`);
const gist = ({ products }) => products.map(({ title, price, stock }) => [title, price, stock]);

test('a pile of marks on one letter is left out', async () => {
  const file = csv([
    ['Title', 'Price'],
    [`Jar${'\u0301\u0323'.repeat(5000)}`, 90],
  ]);
  expect((await preview(file)).products).toMatchObject([{ title: 'Jar' }]);
});

describe('a file as people save it', () => {
  const HEADINGS = ['Title', 'Price', 'Stock'];
  const ROWS = [
    ['नीली साड़ी', 1299, 4],
    ['Jar, 12" tall', 450.5, 1200],
  ];
  const clean = csv([HEADINGS, ...ROWS]);
  // The library takes only objects of its own realm, which a clone is.
  const workbook = (...sheets) => writeWorkbook(structuredClone(sheets.map((data) => ({ data })))).toBuffer();

  test.each(
    Object.entries({
      clean: () => clean,
      'by Excel in Europe': () =>
        '\ufeffTitle;Price;Stock\r\nनीली साड़ी;1.299,00;4\r\nJar, 12" tall;450,5;1 200\r\n',
      'with tabs': () => csv([HEADINGS, ...ROWS], { delimiter: '\t' }),
      'with other headings': () => csv([[' TITLE ', 'price (₹)', 'Qty'], ...ROWS]),
      'with a title and empty rows': () => `My pieces, 2026\n\n${clean.replaceAll('\n', '\n,,\n\n')}`,
      'with rupee signs': () => clean.replace('1299', '"₹1,299"').replace('450.5', 'Rs. 450.50/-'),
      'as a workbook': () => workbook([['Read me']], [['My pieces'], [], HEADINGS, ...ROWS]),
    }),
  )('%s gives the same pieces', async (_how, file) => {
    const report = await preview(await file());
    expect([report.problems, gist(report)]).toEqual([
      [],
      [
        ['नीली साड़ी', 1299_00, 4],
        ['Jar, 12" tall', 450_50, 1200],
      ],
    ]);
  });

  test.each([
    [400, 'is empty', () => ''],
    [400, 'no pieces below', () => 'Title,Price\n'],
    [400, '“Title” and “Price”', () => 'Title,Cost\nJar,5'],
    [400, 'not in the UTF-8 encoding', () => Buffer.from('Title,Price\nCafé jar,5', 'latin1')],
    [400, 'a PDF document', () => Buffer.from('%PDF-1.7\n%\xe2\xe3', 'latin1')],
    [400, 'row 3 is never closed', () => 'Title,Price\nJar,5\n"Lamp,6\nBowl,7'],
    [400, 'damaged workbook', async () => (await workbook([HEADINGS])).subarray(0, 300)],
    [400, 'Several sheets', () => workbook([HEADINGS, ROWS[0]], [HEADINGS, ROWS[1]])],
    [413, 'too large to open', () => zipSync({ 'sheet.xml': new Uint8Array(101 * 1024 ** 2) }, { level: 1 })],
    [413, 'at most 20 MB', () => Buffer.alloc(LIMITS.importBytes + 1)],
    [413, 'at most 10,000 rows', () => `Title,Price\n${'Jar,5\n'.repeat(LIMITS.importRows + 1)}`],
  ])('is refused with %i: %s', async (status, cause, file) => {
    expect(await sendSheet(meera, await file())).toMatchObject({
      status,
      body: { error: expect.stringContaining(cause) },
    });
  });

  test('has each problem named by the row and column that a spreadsheet shows', async () => {
    const { problems, notes, ...report } = await preview(
      [
        'Title,Description,PRICE,Stock,Category,Status,Colur',
        'Jar,"Two\nlines",100,1',
        '',
        'Lamp,,1.299,2.5',
        ',,100',
        'Bowl,,,1,Pots,sold',
        'Jar,,100,1',
        'Cup,,1,299,,,,x',
        'Total,,301,3',
      ].join('\n'),
    );
    expect(problems.map(({ row, column, message }) => `${row} ${column}: ${message}`)).toEqual([
      expect.stringMatching(/^4 PRICE: “1.299” is not a clear amount/),
      expect.stringMatching(/^4 Stock: “2.5” is not a whole number/),
      '5 Title: Title is required',
      '6 Status: Status must be one of: draft, active, archived',
      expect.stringMatching(/^6 Category: There is no category “Pots”. Use one of: Baskets/),
      '6 PRICE: Price is required',
      expect.stringMatching(/^7 Title: Row 2 is the same piece/),
      expect.stringMatching(/^8 : This row has more cells than there are headings/),
      expect.stringMatching(/^9 Title: This looks like a row of totals/),
    ]);
    expect(notes[0].message).toBe('The column “Colur” is not read');
    expect(report).toMatchObject({ created: 0, products: [] });
  });
});

describe('amounts', () => {
  const seeded = { seed: 4, numRuns: 300 };
  const paise = fc.integer({ min: 1, max: LIMITS.price });

  test('read the same however a spreadsheet writes them', () => {
    const styles = fc.constantFrom('en-IN', 'en-US', 'de-DE', 'fr-FR', 'de-CH');
    fc.assert(
      fc.property(paise, styles, (amount, locale) => {
        const typed = (amount / 100).toLocaleString(locale, { style: 'currency', currency: 'INR' });
        expect(moneyOf(typed)).toEqual({ hundredths: amount, currency: 'INR' });
        expect(moneyOf(amount / 100).hundredths).toBe(amount);
      }),
      seeded,
    );
  });

  test('convert to the nearest paisa', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e7 }), fc.integer({ min: 1, max: 1_200_000 }), (cents, rate) => {
        expect(inPaise(cents, rate / 1e4)).toBe(Number((BigInt(cents * rate) + 5000n) / 10_000n));
      }),
      seeded,
    );
  });

  test.each(['-5', '(5)', '5k', '1.299', '0,500', '12,34,5', '1e3', '500-700', '$5 EUR', 'free'])(
    '%s is not guessed at',
    (typed) => expect(moneyOf(typed)).toBeUndefined(),
  );
});

describe('an Etsy export', () => {
  const STOLE = {
    ...{ TITLE: 'Ajrakh stole', DESCRIPTION: 'Printed by hand.\r\nWash cold.', TAGS: 'block_print,indigo' },
    ...{ PRICE: '39.99', CURRENCY_CODE: 'USD', QUANTITY: 7 },
    ...{ 'VARIATION 1 TYPE': 'Custom Property', 'VARIATION 1 NAME': 'Size', 'VARIATION 1 VALUES': 'S,M,L' },
    ...{ 'VARIATION 2 NAME': 'Colour', 'VARIATION 2 VALUES': 'Indigo,Madder' },
  };

  test('asks for a rate, then crosses its options over one stock', async () => {
    const ravi = await market.artisan();
    expect(await imported(ravi, etsyFile([STOLE]))).toMatchObject({
      ...{ needsRate: true, currency: 'USD', created: 0 },
      problems: [{ row: 2, column: 'CURRENCY_CODE', message: expect.stringContaining('Give the rate') }],
    });
    await imported(ravi, etsyFile([STOLE]), '?rate=83.5');
    const [stole, ...others] = await piecesOf(ravi);
    expect(stole).toMatchObject({
      ...{ price: 3339_17, stock: 7, sharedStock: true, options: ['Size', 'Colour'] },
      ...{ description: 'Printed by hand.\nWash cold.', tags: ['block print', 'indigo'] },
    });
    expect([stole.variants.length, stole.variants[1].options, others]).toEqual([6, ['S', 'Madder'], []]);
  });

  test('is read under translated headings, and keeps apart listings that share a title', async () => {
    const ravi = await market.artisan();
    const translated = ETSY_HEADINGS.map((name) => name.replace(/[AEIOU]/g, 'Ä'));
    const file = etsyFile([STOLE, { ...STOLE, PRICE: '10' }], translated);
    expect(await imported(ravi, file, '?rate=80')).toMatchObject({ format: 'etsy', created: 2 });
    const again = await imported(ravi, file, '?rate=80');
    expect(again.products.map(({ change, price }) => [change, price])).toEqual([
      ['same', 3199_20],
      ['same', 800_00],
    ]);
  });

  test('cannot mix foreign currencies, or cross into too many variants', async () => {
    const many = Array.from({ length: 200 }, (_, at) => at).join();
    const listings = [STOLE, { ...STOLE, CURRENCY_CODE: 'EUR' }, { ...STOLE, 'VARIATION 1 VALUES': many }];
    expect((await preview(etsyFile(listings), '&rate=80')).problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('one foreign currency'),
      'A piece can have at most 250 variants. This has 400.',
    ]);
  });
});

describe('a Shopify export', () => {
  const ROWS = [
    [
      'cuff',
      'Cuff',
      '<h2>Silver</h2><p>Cast &amp; filed.</p><script>x()</script>',
      'Jewellery',
      '',
      'Size',
      'S',
      2,
      40,
    ],
    ['cuff', '', '', '', '', '', 'L', -1, 45],
    ['cuff', '', '', '', '', '', '', '', '', 'https://pictures.example.test/cuff.jpg'],
    ['bell', 'Bell', '', 'Chimes', 'archived', 'Title', 'Default Title', 3, 12],
  ];
  const SHARED = ['Type', 'Status', 'Option1 Name', 'Option1 Value'];
  const OLDER = [
    'Handle',
    'Title',
    'Body (HTML)',
    ...SHARED,
    'Variant Inventory Qty',
    'Variant Price',
    'Image Src',
  ];
  const NEWER = [
    'URL handle',
    'Title',
    'Description',
    ...SHARED,
    'Inventory quantity',
    'Price',
    'Product image URL',
  ];

  test.each([[OLDER], [NEWER]])('gathers the rows of a handle into one piece', async (headings) => {
    const ravi = await market.artisan();
    expect(await imported(ravi, csv([headings, ...ROWS]), '?category=metalwork')).toMatchObject({
      pictures: 1,
    });
    expect(await piecesOf(ravi)).toMatchObject([
      {
        ...{ description: 'Silver\n\nCast & filed.', category: 'jewellery', hsn: '7117', status: 'active' },
        variants: [
          { options: ['S'], price: 40_00, stock: 2 },
          { options: ['L'], price: 45_00, stock: 0 },
        ],
      },
      { description: 'Bell', category: 'metalwork', status: 'archived', options: [], stock: 3 },
    ]);
  });

  test('is in rupees, unless its sender names the currency', async () => {
    const file = csv([OLDER, ROWS[3]]);
    expect(gist(await preview(file, '&rate=80'))).toEqual([['Bell', 12_00, 3]]);
    expect(gist(await preview(file, '&rate=80&currency=usd'))).toEqual([['Bell', 960_00, 3]]);
  });
});
