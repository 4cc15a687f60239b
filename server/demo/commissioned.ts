import { kanthaAtWork, potteryAtWork } from './art/atWork';
import { overRail } from './art/flat/clothStagings';
import { runningFish } from './art/flat/kanthaCloths';
import { shot } from './art/flat/shots';

/** The quotes of the demo shop, each with the photos of its work in the order that they are taken. */
export const COMMISSIONED = {
  stole: {
    title: 'Fish stole with a wedding date in the border',
    description:
      'The running fish on two layers of indigo cotton, 200 × 56 cm. The couple’s initials and their date are stitched small, inside one end.',
    ...{ category: 'shawls-and-stoles', materials: ['Handloom cotton', 'Cotton thread'] },
    ...{ price: 3800_00, shipping: 0, workDays: 5 },
    pictures: [...kanthaAtWork.slice(0, 1), shot(runningFish, overRail('chalk'), 'The finished stole')],
  },
  pair: {
    title: 'Pair of tall surahis for a doorway',
    description: 'Two vases, each 45 cm high, with the trailing vine in cobalt. The vines mirror each other.',
    ...{ category: 'pottery', materials: ['Quartz', 'Cobalt oxide'] },
    ...{ price: 9500_00, shipping: 400_00, workDays: 12 },
    pictures: potteryAtWork.slice(0, 1),
  },
  green: {
    title: 'Surahi vase in sea green',
    description: 'One vase, 30 cm high, with the trailing vine in copper green on white. For dry stems.',
    ...{ category: 'pottery', materials: ['Quartz', 'Copper oxide'] },
    ...{ price: 3200_00, shipping: 150_00, workDays: 6 },
    pictures: [],
  },
};
