import { eq } from 'drizzle-orm';
import type { Language } from '../../../contract/languages';
import type { Order } from '../../../contract/wire/orders';
import type { PersonalData } from '../../../contract/wire/personalData';
import type { Context } from '../../context';
import type { Words } from '../../words';
import { userView } from '../accounts/profile';
import type { UserRow } from '../accounts/tables';
import { listAddresses } from '../addresses/addresses';
import { findShop } from '../artisans/shops';
import { actsConcerning } from '../audit/audit';
import { getCart } from '../cart/contents';
import { listOwnProducts } from '../catalog/ownProducts';
import { commissionsOf, commissionViews, standingsOf } from '../commissions/records';
import { conversationsOf } from '../conversations/records';
import { picturesOf } from '../images/images';
import { invitationsOf } from '../invitations/invitations';
import { mailOf } from '../mail/outbox';
import { marketSettings } from '../market/marketSettings';
import { listPurchases } from '../orders/lists';
import { orders as orderRows } from '../orders/tables';
import { paymentAttempts } from '../payments/attempts';
import { provenanceOf } from '../provenance/personalData';
import { reportsBy } from '../reports/reports';
import { reviews } from '../reviews/tables';
import { findReviews } from '../reviews/views';
import { ticketsOf } from '../tickets/tickets';
import { getWishlist } from '../wishlist/wishlist';
import { getWorkbench } from '../workbench/queue';

const EVERYTHING = { page: 1, limit: 1_000_000 };

const PURPOSES = [
  {
    en: 'To sign you in, and to keep your cart, wishlist and addresses.',
    hi: 'आपको साइन इन करने, और आपका कार्ट, पसंद की सूची और पते रखने के लिए।',
  },
  {
    en: 'To carry out your orders and refunds, and to tell you how they stand.',
    hi: 'आपके ऑर्डर और रिफ़ंड पूरे करने, और आपको उनकी स्थिति बताने के लिए।',
  },
  {
    en: 'To show your reviews, and to answer your messages.',
    hi: 'आपकी समीक्षाएँ दिखाने और आपके संदेशों का जवाब देने के लिए।',
  },
  {
    en: 'To carry messages between shoppers and artisans.',
    hi: 'खरीदारों और कारीगरों के संदेश एक-दूसरे तक पहुँचाने के लिए।',
  },
  {
    en: 'To act on reports, and to keep a record of what our staff do.',
    hi: 'रिपोर्ट पर कार्रवाई करने और हमारे कर्मचारियों के काम का रिकॉर्ड रखने के लिए।',
  },
  {
    en: 'To keep the records of sales that tax law requires.',
    hi: 'बिक्री का वह रिकॉर्ड रखने के लिए जो टैक्स कानून माँगता है।',
  },
];

const MAIL_PROVIDER = { en: 'Our mail provider', hi: 'हमारी ई-मेल सेवा' };

function recipients(
  { gateway, mailer }: Context,
  user: UserRow,
  orders: Order[],
  language: Language,
): PersonalData['sharedWith'] {
  const parcels = orders.flatMap((order) => order.parcels);
  const got = (what: Words, names: (string | null | undefined | false)[]) =>
    [...new Set(names)].flatMap((who) => (who ? { who, what: what[language] } : []));
  const hasPaidOnline = orders.some(({ paymentMethod }) => paymentMethod === 'online');
  return [
    ...got(
      {
        en: 'As the seller: the name, address and phone on your order, and what you bought',
        hi: 'विक्रेता के नाते: आपके ऑर्डर पर लिखा नाम, पता और फ़ोन नंबर, और आपने क्या खरीदा',
      },
      parcels.map(({ artisan }) => artisan.name),
    ),
    ...got(
      {
        en: 'As the carrier: the name, address and phone on your parcel',
        hi: 'कूरियर के नाते: आपके पार्सल पर लिखा नाम, पता और फ़ोन नंबर',
      },
      parcels.map(({ carrier }) => carrier),
    ),
    ...got(
      {
        en: 'As the payment gateway: your e-mail, and your order’s number, amount and phone',
        hi: 'पेमेंट गेटवे के नाते: आपका ई-मेल, और आपके ऑर्डर का नंबर, रकम और फ़ोन नंबर',
      },
      [hasPaidOnline && gateway?.title],
    ),
    ...got(
      {
        en: 'To sign you in: your name and e-mail address',
        hi: 'आपको साइन इन करने के लिए: आपका नाम और ई-मेल पता',
      },
      [user.firebaseUid && 'Google Firebase'],
    ),
    ...got(
      {
        en: 'To deliver them: your e-mail address and our letters to you',
        hi: 'ई-मेल पहुँचाने के लिए: आपका ई-मेल पता और आपको भेजे हमारे ई-मेल',
      },
      [mailer && MAIL_PROVIDER[language]],
    ),
  ];
}

export async function exportPersonalData(
  ctx: Context,
  user: UserRow,
  language: Language,
): Promise<PersonalData> {
  const orders = (await listPurchases(ctx, user, EVERYTHING)).items;
  const shop = await findShop(ctx, user.id);
  return {
    exportedAt: ctx.clock.now().toISOString(),
    heldBy: (await marketSettings(ctx)).operator?.name ?? 'Karigar',
    purposes: PURPOSES.map((purpose) => purpose[language]),
    sharedWith: recipients(ctx, user, orders, language),
    account: await userView(ctx, user),
    addresses: await listAddresses(ctx, user.id),
    cart: (await getCart(ctx, user.id)).items,
    wishlist: (await getWishlist(ctx, user.id)).products.map(({ productId }) => productId),
    orders,
    paymentAttempts: await paymentAttempts(ctx, eq(orderRows.buyerId, user.id)),
    provenance: await provenanceOf(ctx, user),
    reports: await reportsBy(ctx, user.id),
    invitations: await invitationsOf(ctx, user.id),
    staffActs: await actsConcerning(ctx, user.id),
    reviews: await findReviews(ctx, user, eq(reviews.authorId, user.id), EVERYTHING),
    tickets: await ticketsOf(ctx, user),
    conversations: await conversationsOf(ctx, user.id),
    commissions: await commissionViews(ctx, await standingsOf(ctx, commissionsOf(user.id))),
    mail: await mailOf(ctx, user.id),
    pictures: (await picturesOf(ctx, user.id)).map((file) => `${ctx.settings.publicUrl}/api/images/${file}`),
    shop: shop
      ? {
          ...shop,
          workbench: await getWorkbench(ctx, user.id),
          products: (await listOwnProducts(ctx, user.id, EVERYTHING)).items,
        }
      : null,
  };
}
