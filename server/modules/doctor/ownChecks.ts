import { and, eq, isNull } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import type { Operator } from '../../../contract/clientSettings';
import { joined, type Words } from '../../words';
import { users } from '../accounts/tables';
import { marketSettings } from '../market/marketSettings';
import { lastMilestone } from '../market/milestones';
import { advice, blocks, momentInWords, ready, type Check } from './verdicts';

/** A nightly backup that is late by a little is no cause for alarm. */
const BACKUP_IS_OLD_AFTER = 2 * DAY;
const OWN_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const demo: Check = {
  title: { en: 'Kind of market', hi: 'बाज़ार का प्रकार' },
  run: ({ settings }) =>
    settings.demo
      ? blocks({
          en: 'This is the demo, whose passwords are public. Start a real market with DEMO=false, on a new database.',
          hi: 'यह डेमो है, जिसके पासवर्ड सब जानते हैं। असली बाज़ार नए डेटाबेस पर DEMO=false के साथ शुरू करें।',
        })
      : ready({ en: 'This is a real market.', hi: 'यह असली बाज़ार है।' }),
};

export const admin: Check = {
  title: { en: 'Admin', hi: 'एडमिन' },
  run: async ({ db }) =>
    (await db.$count(users, and(eq(users.role, 'admin'), isNull(users.suspension)))) > 0
      ? ready({ en: 'An admin can sign in.', hi: 'एडमिन साइन इन कर सकते हैं।' })
      : blocks({
          en: 'Nobody can run the market. Make an admin with “karigar admin create”.',
          hi: 'बाज़ार चलाने वाला कोई नहीं है। “karigar admin create” से एडमिन बनाएँ।',
        }),
};

const LEGAL_DETAILS: [(operator: Operator) => string, Words][] = [
  [({ name }) => name, { en: 'the operator’s name', hi: 'संचालक का नाम' }],
  [({ address }) => address, { en: 'the operator’s address', hi: 'संचालक का पता' }],
  [({ email }) => email, { en: 'the operator’s e-mail', hi: 'संचालक का ई-मेल' }],
  [({ phone }) => phone, { en: 'the operator’s phone', hi: 'संचालक का फ़ोन' }],
  [({ officer }) => officer.name, { en: 'the grievance officer', hi: 'शिकायत अधिकारी' }],
];

export const legal: Check = {
  title: { en: 'Legal details', hi: 'कानूनी जानकारी' },
  async run(ctx) {
    const { operator } = await marketSettings(ctx);
    if (!operator) {
      return blocks({
        en: 'The pages must name the operator and the grievance officer. Enter them at /admin/settings.',
        hi: 'पन्नों पर संचालक और शिकायत अधिकारी का नाम होना ज़रूरी है। इन्हें /admin/settings पर भरें।',
      });
    }
    const lacks = joined(
      LEGAL_DETAILS.map(([read, name]) => !read(operator) && name),
      ', ',
    );
    return lacks.en
      ? blocks({
          en: `Still to enter at /admin/settings: ${lacks.en}.`,
          hi: `/admin/settings पर भरना बाकी है: ${lacks.hi}।`,
        })
      : ready({
          en: `The pages name ${operator.name}, and ${operator.officer.name} for grievances.`,
          hi: `पन्नों पर संचालक ${operator.name} और शिकायत अधिकारी ${operator.officer.name} का नाम है।`,
        });
  },
};

export const tax: Check = {
  title: { en: 'GST registration', hi: 'GST रजिस्ट्रेशन' },
  run: async (ctx) =>
    (await marketSettings(ctx)).registration
      ? ready({ en: 'Commission can be invoiced.', hi: 'कमीशन के इनवॉइस बन सकते हैं।' })
      : advice({
          en: 'Commission is not invoiced until the market’s GSTIN is entered at /admin/settings.',
          hi: 'जब तक /admin/settings पर बाज़ार का GSTIN नहीं भरा जाता, कमीशन के इनवॉइस नहीं बनेंगे।',
        }),
};

export const address: Check = {
  title: { en: 'Public address', hi: 'सार्वजनिक पता' },
  run({ settings: { publicUrl, trustedProxies, rateLimit } }) {
    const url = URL.canParse(publicUrl) && new URL(publicUrl);
    if (!url || url.protocol !== 'https:' || OWN_MACHINE.test(url.hostname)) {
      return blocks({
        en: `Links lead to ${publicUrl}. Put a proxy with TLS in front, and set PUBLIC_URL to its https address.`,
        hi: `लिंक ${publicUrl} पर जाते हैं। आगे TLS वाला प्रॉक्सी लगाएँ, और PUBLIC_URL में उसका https पता दें।`,
      });
    }
    if (trustedProxies === 0) {
      return blocks({
        en: 'All visitors seem to come from the proxy, and share one rate limit. Set TRUSTED_PROXIES to the number of proxies.',
        hi: 'सब लोग प्रॉक्सी से आते दिखते हैं, इसलिए सब पर अनुरोधों की एक ही सीमा लगती है। TRUSTED_PROXIES में प्रॉक्सी की संख्या दें।',
      });
    }
    return rateLimit
      ? ready({ en: `Links lead to ${publicUrl}.`, hi: `लिंक ${publicUrl} पर जाते हैं।` })
      : blocks({
          en: 'Anyone may send any number of requests. Remove RATE_LIMIT=off.',
          hi: 'कोई भी कितने भी अनुरोध भेज सकता है। RATE_LIMIT=off हटाएँ।',
        });
  },
};

export const backup: Check = {
  title: { en: 'Backup', hi: 'बैकअप' },
  async run({ db, clock }) {
    const last = await lastMilestone(db, 'backup');
    if (!last) {
      return blocks({
        en: 'None has been made. Run “karigar backup” each night, and keep the file on another machine.',
        hi: 'अभी तक कोई बैकअप नहीं बना। हर रात “karigar backup” चलाएँ, और फ़ाइल किसी दूसरी मशीन पर रखें।',
      });
    }
    const { en, hi } = momentInWords(last);
    return clock.now().getTime() - last.getTime() > BACKUP_IS_OLD_AFTER
      ? advice({
          en: `The last one is old: ${en}. Run “karigar backup” each night.`,
          hi: `पिछला बैकअप पुराना है: ${hi}। हर रात “karigar backup” चलाएँ।`,
        })
      : ready({ en: `The last one was made on ${en}.`, hi: `पिछला बैकअप ${hi} पर बना था।` });
  },
};
