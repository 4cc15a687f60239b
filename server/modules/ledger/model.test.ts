import fc from 'fast-check';
import { openMarket } from '../../testing/market';
import { modelledMarket } from '../../testing/modelledMarket';
import { verifyBooks } from './verify';

/** MODEL_STEPS=100000 is the long mode. */
const STEPS = Number(process.env.MODEL_STEPS ?? 100);
const SEED = Number(process.env.MODEL_SEED ?? 20261226);
const STEPS_A_MARKET = Math.min(STEPS, 250);

const WEIGHTS = {
  ...{
    order: 4,
    pay: 4,
    payLate: 1,
    repeatWebhook: 1,
    cancel: 1,
    cancelSome: 2,
    ship: 6,
    deliver: 5,
    lose: 1,
    comeBack: 1,
  },
  ...{ claim: 3, decide: 3, refund: 2, sendByUpi: 1, payOut: 2, wait: 2 },
  ...{
    commission: 2,
    payStage: 5,
    payStageLate: 1,
    show: 4,
    answer: 3,
    shipCommission: 2,
    dropCommission: 1,
  },
};
/** The first market starts with one act of each kind, which a short run of dice might never reach. */
const OPENING = [
  ...[['order', 63, 1], ['pay'], ['repeatWebhook'], ['cancelSome'], ['ship'], ['ship'], ['ship']],
  ...[['deliver'], ['lose'], ['comeBack'], ['order', 1, 1], ['payLate'], ['order', 1, 1], ['cancel']],
  ...[['order', 3], ['ship'], ['deliver'], ['sendByUpi'], ['claim', 1], ['decide'], ['refund', 1]],
  ...[['order', 63, 1], ['pay'], ['ship'], ['ship'], ['deliver'], ['deliver'], ['wait', 2], ['payOut', 1]],
  ...[['commission', 77, 23], ['payStage'], ['show'], ['answer'], ['payStage'], ['shipCommission']],
  ...[['commission', 5], ['payStage'], ['show'], ['answer'], ['payStageLate']],
  ...[['commission', 9], ['payStage'], ['show', 0, 3], ['dropCommission'], ['commission'], ['payStage']],
].map(([act, a = 0, b = 0]) => [act, [a, b, 4]]);
const die = fc.noBias(fc.nat(9999));
const step = fc.tuple(
  fc.noBias(fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([act, weight]) => Array(weight).fill(act)))),
  fc.tuple(die, die, die),
);
const price = fc.noBias(fc.integer({ min: 100, max: 9999_99 }));
const run = fc.tuple(
  fc.tuple(price, price, price),
  fc.array(step, { minLength: STEPS_A_MARKET, maxLength: STEPS_A_MARKET }),
);

const seeds = Array.from({ length: Math.ceil(STEPS / STEPS_A_MARKET) }, (_, at) => SEED + at);
const succeeded = new Set();

test.each(seeds)('whatever people do, the books are in order after each step (seed %d)', async (seed) => {
  const [[prices, thrown]] = fc.sample(run, { seed, numRuns: 1 });
  const steps = seed === SEED ? [...OPENING, ...thrown] : thrown;
  const market = await openMarket();
  try {
    const { acts, expectModelToHold } = await modelledMarket(market, prices);
    for (const [at, [act, dice]] of steps.entries()) {
      const { status = 400 } = (await acts[act](dice)) ?? {};
      if (status < 300) succeeded.add(act);
      if (dice[0] % 2) await market.sendRefunds();
      const { problems } = await verifyBooks(market.ctx);
      expect({ at, act, crashed: status >= 500, problems }).toEqual({
        at,
        act,
        crashed: false,
        problems: [],
      });
      if (at % 100 === 99 || at === steps.length - 1) await expectModelToHold();
    }
  } finally {
    await market.close();
  }
});

test('those runs played every kind of act', () => {
  expect([...succeeded].sort()).toEqual(Object.keys(WEIGHTS).sort());
});
