import { rupees } from '../../../contract/money';
import type { Context } from '../../context';
import { asItIs, joined, type MaybeWords, type Words } from '../../words';
import { sendMail, tellOperator } from '../mail/outbox';
import { seeOrder } from '../orders/letters';
import type { OrderRow } from '../orders/tables';
import { isDisputed, leftToSend } from './cover';
import type { RefundRow } from './tables';

export async function announceRefund(
  ctx: Context,
  order: OrderRow,
  refund: RefundRow,
  earlierUpiId: string | null = null,
): Promise<void> {
  const toSend = leftToSend(refund);
  const amount = rupees(toSend);
  const numbered = (subject: Words) => joined([subject, `(${order.number})`], ' ');
  const tellBuyer = (subject: Words, ...paragraphs: MaybeWords[]) =>
    sendMail(ctx, order.buyerId, { subject: numbered(subject), paragraphs, ...seeOrder(order) });
  const tellMarket = (subject: Words, text: Words) =>
    tellOperator(ctx, {
      subject: numbered(subject),
      paragraphs: [text],
      button: { label: { en: 'See the refunds', hi: 'रिफ़ंड देखें' }, path: '/admin/returns?tab=refunds' },
      about: order.id,
    });

  if (refund.status === 'failed' && (await isDisputed(ctx, refund))) {
    await tellBuyer(
      {
        en: `Your refund of ${amount} waits for your bank`,
        hi: `आपका ${amount} का रिफ़ंड आपके बैंक के फ़ैसले के लिए रुका है`,
      },
      {
        en: 'This payment is disputed at your bank. Once that is decided or withdrawn, we send whatever the bank has not given back.',
        hi: 'इस भुगतान पर आपके बैंक में विवाद चल रहा है। उसका फ़ैसला होने या उसे वापस लेने पर, जो रकम बैंक ने नहीं लौटाई वह हम भेज देंगे।',
      },
    );
  } else if (refund.status === 'failed') {
    await tellBuyer(
      { en: `Your refund of ${amount} is delayed`, hi: `आपके ${amount} के रिफ़ंड में देर हो रही है` },
      {
        en: 'The bank could not take it. We are looking into it, and you need do nothing yet.',
        hi: 'बैंक इसे ले नहीं पाया। हम इसे देख रहे हैं, और अभी आपको कुछ नहीं करना है।',
      },
    );
    await tellMarket(
      { en: `A refund of ${amount} has failed`, hi: `${amount} का एक रिफ़ंड नहीं हो पाया` },
      asItIs(refund.problem),
    );
  } else if (refund.status === 'needs_upi') {
    await tellBuyer(
      { en: `Where shall we send your refund of ${amount}?`, hi: `आपका ${amount} का रिफ़ंड हम कहाँ भेजें?` },
      {
        en: 'We send it by UPI. Please open the order, and give your UPI id there. We will never ask for your PIN.',
        hi: 'हम इसे UPI से भेजते हैं। कृपया ऑर्डर खोलकर वहाँ अपनी UPI आईडी दें। हम आपका PIN कभी नहीं माँगेंगे।',
      },
    );
  } else if (refund.status === 'pending' && refund.method === 'upi') {
    await tellBuyer(
      {
        en: `Your refund of ${amount} will go to ${refund.upiId}`,
        hi: `आपका ${amount} का रिफ़ंड ${refund.upiId} पर जाएगा`,
      },
      {
        en: 'If that is not your UPI id, change it in the order at once.',
        hi: 'अगर यह आपकी UPI आईडी नहीं है, तो तुरंत ऑर्डर खोलकर इसे बदलें।',
      },
    );
    if (earlierUpiId) {
      return tellMarket(
        { en: `A refund of ${amount} has a new UPI id`, hi: `${amount} के एक रिफ़ंड की UPI आईडी बदल गई है` },
        {
          en: 'The buyer has changed it. If you have sent the money to the earlier id, record that transfer, and do not send it again.',
          hi: 'खरीदार ने इसे बदला है। अगर आप पुरानी आईडी पर रकम भेज चुके हैं, तो वही ट्रांसफ़र दर्ज करें, और रकम दोबारा न भेजें।',
        },
      );
    }
    await tellMarket(
      { en: `A refund of ${amount} waits to be sent by UPI`, hi: `${amount} का एक रिफ़ंड UPI से भेजना बाकी है` },
      { en: 'The buyer has given their UPI id.', hi: 'खरीदार ने अपनी UPI आईडी दे दी है।' },
    );
  } else if (refund.status === 'processed') {
    const way =
      refund.method === 'upi'
        ? { en: `has gone to ${refund.upiId}.`, hi: `${refund.upiId} पर भेज दी गई है।` }
        : {
            en: 'has gone back the way you paid. A bank can take 5 to 7 working days to show it.',
            hi: 'उसी तरीके से लौटा दी गई है जिससे आपने भुगतान किया था। बैंक में दिखने में 5 से 7 कामकाजी दिन लग सकते हैं।',
          };
    const covered = refund.amount - toSend;
    await tellBuyer(
      { en: `${rupees(refund.amount)} has been refunded`, hi: `${rupees(refund.amount)} का रिफ़ंड हो गया है` },
      covered > 0
        ? {
            en: `${rupees(covered)} of this payment had gone back to you already, and is not sent again.`,
            hi: `इस भुगतान के ${rupees(covered)} आपको पहले ही वापस मिल चुके हैं, इसलिए वे दोबारा नहीं भेजे जाएँगे।`,
          }
        : '',
      ...(toSend > 0
        ? [
            joined([covered > 0 ? { en: 'The rest', hi: 'बाकी रकम' } : { en: 'It', hi: 'यह रकम' }, way], ' '),
            {
              en: `Reference: ${refund.reference ?? refund.gatewayRefundId}`,
              hi: `रेफ़रेंस नंबर: ${refund.reference ?? refund.gatewayRefundId}`,
            },
          ]
        : []),
    );
  }
}
