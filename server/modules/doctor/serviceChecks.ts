import { lastMilestone } from '../market/milestones';
import { advice, blocks, momentInWords, ready, type Check } from './verdicts';

const troubleWith = (attempt: Promise<void> | undefined): Promise<string | undefined> =>
  Promise.resolve(attempt).then(
    () => undefined,
    (error: NodeJS.ErrnoException) => error.message || String(error.code),
  );

export const mail: Check = {
  title: { en: 'Mail', hi: 'ई-मेल' },
  async run({ mailer }) {
    if (!mailer) {
      return blocks({
        en: 'Letters stay in the outbox, so nobody can reset a password. Set SMTP_URL and MAIL_FROM.',
        hi: 'ई-मेल आउटबॉक्स में ही रह जाते हैं, इसलिए कोई पासवर्ड रीसेट नहीं कर सकता। SMTP_URL और MAIL_FROM दें।',
      });
    }
    const trouble = await troubleWith(mailer.check());
    return trouble
      ? blocks({
          en: `The server in SMTP_URL cannot be used: ${trouble}`,
          hi: `SMTP_URL वाला सर्वर काम नहीं कर रहा: ${trouble}`,
        })
      : ready({ en: 'The mail server lets the market in.', hi: 'मेल सर्वर से कनेक्शन हो रहा है।' });
  },
};

export const gateway: Check = {
  title: { en: 'Online payment', hi: 'ऑनलाइन भुगतान' },
  async run({ settings: { razorpay }, gateway }) {
    if (!razorpay) {
      return advice({
        en: 'Without Razorpay’s keys, a real market takes cash on delivery only.',
        hi: 'Razorpay की कुंजियों के बिना असली बाज़ार में सिर्फ़ कैश ऑन डिलीवरी चलेगी।',
      });
    }
    const trouble = await troubleWith(gateway?.check?.());
    if (trouble)
      return blocks({ en: `Nobody can pay: ${trouble}.`, hi: `कोई भुगतान नहीं कर सकता: ${trouble}` });
    return razorpay.mode === 'live'
      ? ready({ en: 'Razorpay accepts the live keys.', hi: 'Razorpay ने लाइव कुंजियाँ मान ली हैं।' })
      : blocks({
          en: 'These are Razorpay’s test keys, so an order is marked paid without any money. Use the live keys.',
          hi: 'ये Razorpay की टेस्ट कुंजियाँ हैं, इसलिए बिना पैसे आए ही ऑर्डर का भुगतान मान लिया जाता है। लाइव कुंजियाँ लगाएँ।',
        });
  },
};

export const webhook: Check = {
  title: { en: 'Webhook', hi: 'वेबहुक' },
  async run({ settings: { razorpay, publicUrl }, db }) {
    if (!razorpay) return undefined;
    const last = await lastMilestone(db, `webhook ${razorpay.keyId}`);
    if (last) {
      const { en, hi } = momentInWords(last);
      return ready({ en: `The last signed one came on ${en}.`, hi: `पिछला सही वेबहुक ${hi} पर आया था।` });
    }
    // None can come before the first payment, so this must not stand in the way of it.
    const url = `${publicUrl}/api/payments/razorpay/webhook`;
    return advice({
      en: `No signed one has come since these keys were set. Point Razorpay’s webhook at ${url}, and make a small payment.`,
      hi: `इन कुंजियों के साथ अभी तक कोई सही वेबहुक नहीं आया। Razorpay के वेबहुक में ${url} डालें, और एक छोटा भुगतान करके देखें।`,
    });
  },
};
