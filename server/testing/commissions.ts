import { dayInIndia } from '../../contract/calendar';
import { ok } from './person';

export const OFFER = {
  title: 'Platter for Tara’s wedding',
  description: 'Forty centimetres, with peacocks.',
  category: 'pottery',
  materials: ['Quartz'],
  price: 10_500_00,
  shipping: 210_00,
  depositPercent: 30,
  workDays: 5,
};

const privatePhoto = async (who) => ok(await who.upload(await who.dot(), 'image', '?private=true')).file;

/** The steps of a commission between two people, each as the request that it is. */
export function commissioning(market, buyer, maker) {
  const act = (who, { id }, what, body) => who.post(`/commissions/${id}/${what}`, body);
  const self = {
    async quote(offer = {}) {
      const asked = ok(
        await buyer.post('/conversations', { artisanId: maker.id, text: 'Could you make one?' }),
      );
      return maker.post(`/conversations/${asked.conversation.id}/commissions`, {
        ...OFFER,
        readyBy: dayInIndia(market.clock.now(), 30),
        ...offer,
      });
    },
    read: async ({ id }) => ok(await buyer.get(`/commissions/${id}`)).commission,
    accept: (commission) => act(buyer, commission, 'accept', { addressId: buyer.addressId }),
    report: async (commission, isFinished = false) =>
      act(maker, commission, 'progress', { photos: [await privatePhoto(maker)], isFinished }),
    approve: (commission) => act(buyer, commission, 'approve'),
    askForChange: (commission) => act(buyer, commission, 'change', { text: 'A deeper blue, please.' }),

    /** A new commission, taken as far as this step. */
    async at(step, offer = {}) {
      const made = { commission: ok(await self.quote(offer)).commission };
      const steps = {
        quoted: () => undefined,
        deposit_due: async () => (made.order = ok(await self.accept(made.commission)).order),
        waiting: () => buyer.pay(made.order),
        making: async () => ok(await self.report(made.commission)),
        shown: async () => ok(await self.report(made.commission, true)),
        balance_due: async () => ok(await self.approve(made.commission)),
        to_ship: () => buyer.pay(made.order),
        shipped: async () => ok(await maker.move(made.order, 'shipped')),
        delivered: async () => ok(await buyer.move(made.order, 'delivered')),
      };
      for (const [name, take] of Object.entries(steps)) {
        await take();
        if (name === step) break;
      }
      return {
        commission: await self.read(made.commission),
        order: made.order && (await buyer.read(made.order)),
      };
    },
  };
  return self;
}
