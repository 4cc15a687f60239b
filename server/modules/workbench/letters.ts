import { arrivalFrom } from '../../../contract/workbench';
import type { Words } from '../../words';
import type { Letter } from '../mail/outbox';
import { seeOrder } from '../orders/letters';
import { dayInWords } from './days';
import type { Queued } from './queue';

function standingOf({ number, outlook, shipBy, leavesOn }: Queued): Words {
  const [should, can] = [dayInWords(shipBy), dayInWords(leavesOn)];
  if (outlook === 'missed')
    return {
      en: `${number} should have left on ${should.en}. Its buyer has been told that it is late.`,
      hi: `${number} को ${should.hi} को निकल जाना था। खरीदार को देरी की सूचना दे दी गई है।`,
    };
  if (outlook === 'at_risk')
    return {
      en: `${number} must leave by ${should.en}, but as your days are planned it cannot before ${can.en}.`,
      hi: `${number} को ${should.hi} तक निकलना है, पर आपके अभी के कैलेंडर से यह ${can.hi} से पहले नहीं निकल सकेगा।`,
    };
  return { en: `${number} must leave by ${should.en}.`, hi: `${number} को ${should.hi} तक निकलना है।` };
}

function subjectFor(parcels: Queued[]): Words {
  const any = (wanted: Queued['outlook']) => parcels.some(({ outlook }) => outlook === wanted);
  if (any('missed')) return { en: 'A promised date has been missed', hi: 'वादे की तारीख निकल गई है' };
  if (any('at_risk')) return { en: 'A promised date is at risk', hi: 'वादे की तारीख चूक सकती है' };
  return { en: 'A promised date is near', hi: 'वादे की तारीख पास है' };
}

export const warningLetter = (parcels: Queued[]): Letter => ({
  subject: subjectFor(parcels),
  paragraphs: [
    ...parcels.map(standingOf),
    {
      en: 'Mark each as shipped when it leaves. If one needs more or fewer days, say so at your workbench, and its buyer will see the true date.',
      hi: 'पार्सल निकलते ही उसे “भेजा गया” दर्ज करें। किसी में ज़्यादा या कम दिन लगने हों, तो “काम का कैलेंडर” में लिख दें, ताकि खरीदार को सही तारीख दिखे।',
    },
  ],
  button: { label: { en: 'See the queue', hi: 'काम की कतार देखें' }, path: '/artisan/workbench' },
});

export function delayLetter({ order, seller, shipBy, leavesOn, neededBy }: Queued): Letter {
  const { to } = arrivalFrom(leavesOn);
  const [promised, expected] = [dayInWords(arrivalFrom(shipBy).to), dayInWords(to)];
  const needed = neededBy && neededBy < to && dayInWords(neededBy);
  return {
    subject: {
      en: `Your parcel from ${seller.name} is delayed (${order.number})`,
      hi: `${seller.name} के आपके पार्सल में देर हो रही है (${order.number})`,
    },
    paragraphs: [
      {
        en: `We promised it by ${promised.en}, and now expect it by ${expected.en}. We are sorry.`,
        hi: `हमने ${promised.hi} तक का वादा किया था, पर अब इसके ${expected.hi} तक पहुँचने की उम्मीद है। हमें खेद है।`,
      },
      needed && {
        en: `That is after ${needed.en}, the day by which you need it.`,
        hi: `आपको यह ${needed.hi} तक चाहिए था, और नई तारीख उसके बाद की है।`,
      },
      {
        en: 'If you would rather not wait, you can cancel it from your order until it ships.',
        hi: 'इंतज़ार न करना चाहें, तो पार्सल निकलने से पहले इसे अपने ऑर्डर से रद्द कर सकते हैं।',
      },
    ],
    ...seeOrder(order),
  };
}
