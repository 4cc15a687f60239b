import fc from 'fast-check';
import { DAY } from '../../../contract/calendar';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { products } from '../catalog/tables';
import { keepIndexCurrent } from './indexing';
import { forgetOldMisses, MISSES } from './misses';
import { missedSearches, searchRules } from './tables';
import { recountWords } from './vocabulary';

const market = marketForFile();
const ask = async (url, q, more = {}) =>
  ok(await market.guest.get(`${url}?${new URLSearchParams({ q, ...more })}`));
const titlesIn = ({ items }) => items.map(({ title }) => title);
const find = async (q, more) => titlesIn(await ask('/products', q, more));
const suggest = async (q) => titlesIn(await ask('/search/suggestions', q));
const correct = async (q) => (await ask('/search/correction', q)).correction;

let meera, admin;
const list = (title, more = {}) => meera.list({ title, category: 'metalwork', ...more });
async function listAll(...titles) {
  for (const title of titles) await list(title);
}

beforeAll(async () => (admin = await market.account('admin')));
beforeEach(async () => {
  await market.ctx.db.update(products).set({ deletedAt: market.clock.now() });
  await market.ctx.db.delete(missedSearches);
  meera = await market.artisan({ name: 'Neel Ghar', craft: 'Sanjhi', town: 'Mathura' });
});

describe('a search', () => {
  test('guesses at a slip that sounds like some other word, if that finds nothing with the rest', async () => {
    await listAll('Champa chess set', 'Chapama bowl');
    expect([await find('chapma chess'), await find('chapma')]).toEqual([
      ['Champa chess set'],
      ['Chapama bowl'],
    ]);
  });

  test('finds Indic text, whose page opens with its vowel signs', async () => {
    const { id } = await list('नीली साड़ी');
    expect(ok(await market.guest.get(`/products/${id}`)).product.title).toBe('नीली साड़ी');
    for (const q of ['साड़ी', 'सा\u095cी', 'साड़ियाँ', 'neeli saree', 'blue sari']) {
      expect(await find(q)).toEqual(['नीली साड़ी']);
    }
  });

  test('crosses scripts both ways, for words that are in no list', async () => {
    await listAll('Phulkari saree', 'पश्मीना शॉल');
    expect([await find('फुलकारी साड़ी'), await find('shawl pashmeena')]).toEqual([
      ['Phulkari saree'],
      ['पश्मीना शॉल'],
    ]);
  });

  test('puts an exact match anywhere above another spelling in a title, and that above a synonym', async () => {
    await list('Stand', { description: 'Holds a diya.' });
    await listAll('दीया', 'Lamp');
    expect(await find('diya')).toEqual(['Stand', 'दीया', 'Lamp']);
  });

  test('ranks the title over tags, materials and description, however often they repeat a word', async () => {
    await listAll('Neem comb', 'Long neem comb');
    await list('Tagged', { tags: ['neem', 'neem neem'] });
    await list('Made of it', { materials: ['Neem'] });
    await list('Described', { description: 'Neem. '.repeat(50) });
    expect(await find('neem')).toEqual(['Neem comb', 'Long neem comb', 'Tagged', 'Made of it', 'Described']);
  });

  test('takes a word for a slip only if nothing on sale has it', async () => {
    const [stool] = [await list('Stool'), await list('Spool')];
    expect(await find('stool')).toEqual(['Stool']);
    ok(await meera.put(`/products/${stool.id}`, { status: 'draft' }));
    expect([await find('stool'), await correct('stool')]).toEqual([['Spool'], 'spool']);
  });

  test('follows a changed title, shop and category at once', async () => {
    const { id } = await list('Urli');
    ok(await meera.put(`/products/${id}`, { title: 'Kamandal' }));
    ok(await meera.put('/artisans/profile', { name: 'Thathera Works', town: 'Jandiala' }));
    const category = { name: 'Vessels', description: 'Of metal.', hsn: '8306', position: 4 };
    ok(await admin.put('/admin/categories/metalwork', category));
    expect(await find('कमंडल tatera jandyala vesels sanji')).toEqual(['Kamandal']);
    expect([await find('urli'), await find('mathura')]).toEqual([[], []]);
  });

  test('is safe with any text', async () => {
    await list('Brass bell');
    const awkward = [
      ...`'"\\%_&|!:*()<->\0`,
      '😀',
      '्',
      'ं',
      '\u200d',
      'İ',
      'ß',
      'ﷺ',
      'a',
      ' ',
      'bell',
      'साड़ी',
      'constructor',
    ];
    const texts = fc.oneof(fc.string({ unit: fc.constantFrom(...awkward) }), fc.string({ unit: 'binary' }));
    const long = ['a', 'ab ', "'", 'क', '😀', 'ﷺ'].map((unit) => [`x${unit.repeat(10_000)}`]);
    await fc.assert(
      fc.asyncProperty(texts, async (q) => {
        for (const found of [await find(q), await suggest(q)])
          expect(['', 'Brass bell']).toContain(found.join());
        await correct(q);
      }),
      { seed: 6, numRuns: 60, examples: long },
    );
    for (const q of ['%', '&|!:*', '😀', '\0', "' or 1=1 --"]) expect(await find(q)).toEqual([]);
    for (const q of ['"bell":* & !😀', 'brass\0bell', 'bell '.repeat(2000)])
      expect(await find(q)).toEqual(['Brass bell']);
  });
});

describe('suggestions', () => {
  test('complete the last word, in either script, with a picture', async () => {
    const image = await meera.photo();
    const { id } = await list('Dhokra horse', { images: [image] });
    await list('Dhokra owl');
    expect((await ask('/search/suggestions', 'dokra ho')).items).toEqual([
      { id, title: 'Dhokra horse', price: 500_00, image, maker: 'Neel Ghar' },
    ]);
    for (const q of ['dh', 'dok', 'ढोक']) expect(await suggest(q)).toEqual(['Dhokra owl', 'Dhokra horse']);
  });

  test('and corrections never show a word of a draft', async () => {
    await list('Secret gramophone', { status: 'draft' });
    expect([await suggest('gramo'), await correct('gramofone'), await correct('secrte')]).toEqual([
      [],
      null,
      null,
    ]);
  });

  test('“did you mean” respells, swaps or drops a word, and only for a search that finds something', async () => {
    await listAll('Kantha stole', 'Cane store', 'Block print');
    const offers = {
      ...{ 'kanta stoel': 'kantha stole', blockprint: 'block print', 'cane stole': 'cane store' },
      ...{
        'stoel of kanta': 'stole of kantha',
        'stole for xqzv': 'stole',
        'purple stole': 'stole',
        'kantha stoles': null,
        कांथा: null,
        scarf: null,
        xqzv: null,
      },
    };
    for (const [q, offer] of Object.entries(offers)) expect([q, await correct(q)]).toEqual([q, offer]);
  });
});

describe('synonyms', () => {
  const URL = '/admin/search/synonyms';

  test('count both ways and in any spelling from the moment an admin saves them, and are logged', async () => {
    await listAll('Rolling pin', 'बेलन', 'Safety pin');
    const { group } = ok(await admin.post(URL, { terms: ['rolling pin', 'बेलन', 'Rolling pins'] }));
    expect(await find('belan')).toEqual(['बेलन', 'Rolling pin']);
    expect(await find('rolling pins')).toEqual(['Rolling pin', 'बेलन']);
    expect(ok(await admin.get(`${URL}?q=belan`)).items).toEqual([
      { id: group.id, terms: ['rolling pin', 'बेलन'] },
    ]);

    ok(await admin.put(`${URL}/${group.id}`, { terms: ['safety pin', 'बेलन'] }));
    expect(await find('belan')).toEqual(['बेलन', 'Safety pin']);
    ok(await admin.delete(`${URL}/${group.id}`));
    expect(await find('belan')).toEqual(['बेलन']);
    expect(ok(await admin.get('/admin/audit?q=synonyms')).items.map(({ sentence }) => sentence)).toEqual([
      expect.stringContaining('deleted the synonyms “safety pin, बेलन”'),
      expect.stringContaining('changed the synonyms “rolling pin, बेलन” to “safety pin, बेलन”'),
      expect.stringContaining('added the synonyms “rolling pin, बेलन'),
    ]);
  });

  test.each([
    [['clay'], /at least two/],
    [['pot', 'POTS'], /one word to the search/],
    [['pot', '&!'], /“&!” has no word/],
    [['pot', 'matka ghada handi kalash lota'], /more than 4 words/],
  ])('%j is refused', async (terms, reason) => {
    expect((await admin.post(URL, { terms })).body.fields.terms).toMatch(reason);
  });
});

describe('searches that found nothing', () => {
  const misses = async () => ok(await admin.get('/admin/search/misses')).items;

  test('are counted, but not keystrokes, narrow filters or what may name a person', async () => {
    await list('Bell');
    for (const q of ['Hammock', ' hammock! ', 'swing', 'asha@example.test', '98765 43210', 'ABCPE1234F'])
      await find(q);
    await find('bell', { minPrice: 9000_00 });
    await suggest('zith');
    await correct('zither');
    await list('Swing');
    expect(await misses()).toMatchObject([
      { words: 'hammock', times: 2, lastDay: '2026-12-25', isFoundNow: false },
      { words: 'swing', times: 1, isFoundNow: true },
    ]);
  });

  test('make room for a new one, the rarest first, and are forgotten in time', async () => {
    const { db } = market.ctx;
    const old = Array.from({ length: MISSES.kept }, (_, at) => ({
      words: `w${at}`,
      times: 2 + at,
      lastDay: '2026-12-24',
    }));
    await db.insert(missedSearches).values(old);
    await find('hammock');
    const kept = async () => (await db.select().from(missedSearches)).map(({ words }) => words).sort();
    expect(await kept()).toEqual(['hammock', ...old.slice(1).map(({ words }) => words)].sort());

    const later = new Date(market.clock.now().getTime() + MISSES.days * DAY);
    await forgetOldMisses({ ...market.ctx, clock: { now: () => later } });
    expect(await kept()).toEqual(['hammock']);
  });
});

describe('the index', () => {
  test('is rebuilt once, when other rules made it', async () => {
    await list('Kolhapuri chappal');
    await market.ctx.db.insert(searchRules).values({ version: 0 });
    await market.ctx.db.update(products).set({ search: '' });
    const progress = jest.fn();
    await keepIndexCurrent(market.ctx, progress);
    await keepIndexCurrent(market.ctx, progress);
    expect([await find('कोल्हापुरी'), progress.mock.calls.length]).toEqual([['Kolhapuri chappal'], 1]);
  });

  test('forgets a word once no piece has it', async () => {
    await list('Pichwais');
    ok(await meera.put('/artisans/profile', { name: 'Shortlived' }));
    ok(await meera.put('/artisans/profile', { name: 'Lasting' }));
    expect(await market.tablesWith('shortlived')).toEqual(['search_words']);
    await recountWords(market.ctx);
    expect([await market.tablesWith('shortlived'), await find('पिछवाई')]).toEqual([[], ['Pichwais']]);
  });
});
