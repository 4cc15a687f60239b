import { parcelTotal, priceOfUnits, rupees, sumOf } from '../../../contract/money';
import { UNDONE } from '../../../contract/parcelMoves';
import { together, type Context } from '../../context';
import { asItIs, joined, type MaybeWords, type Words } from '../../words';
import { getAccount } from '../accounts/accounts';
import { preferencesOf } from '../accounts/preferences';
import { sendMail, type Letter } from '../mail/outbox';
import { because, refunding, SEE_THE_ORDER } from '../mail/phrases';
import type { ParcelMove } from './moves';
import { reasonFor } from './reasons';
import type { FullParcel } from './records';
import { firstPayment, forfeitsDeposit, isStaged } from './stages';
import type { LineRow, OrderRow } from './tables';
import { trackingLink } from '../../../contract/carriers';
import { RETURN_DAYS } from '../../../contract/calendar';
import { unitsIn } from '../../../contract/refunds';
import type { Units } from '../../../contract/wire/claims';

/** Leaves out the pieces that were cancelled earlier. */
function describe(line: LineRow): Words[] {
  const { title, variant, note, stage } = line;
  if (stage) return stage === 'balance' ? [asItIs(title)] : [];
  const units = line.quantity - line.restocked;
  const price = rupees(priceOfUnits(line, units));
  const piece = `${units} × ${title}${variant && ` (${variant})`}: ${price}`;
  return units > 0 ? [joined([piece, note && { en: `Note: ${note}`, hi: `नोट: ${note}` }], '\n    ')] : [];
}

export const named = ({ lines }: FullParcel, units: Units): string =>
  lines
    .filter(({ id }) => unitsIn(units, id) > 0)
    .map(({ id, title, variant }) => `${unitsIn(units, id)} × ${title}${variant && ` (${variant})`}`)
    .join('\n');

type Pointer = Pick<Letter, 'button' | 'about'>;

export const seeOrder = ({ id }: OrderRow): Pointer => ({
  button: { label: SEE_THE_ORDER, path: `/orders?order=${id}` },
  about: id,
});

export const seeSale = ({ id, number }: OrderRow): Pointer => ({
  button: { label: SEE_THE_ORDER, path: `/artisan/orders?search=${number}` },
  about: id,
});

const contents = (parcels: FullParcel[]): Words =>
  joined(
    parcels.flatMap(({ lines }) => lines.flatMap(describe)),
    '\n',
  );

const destination = ({ address }: OrderRow): string =>
  [
    address.name,
    address.line1,
    address.line2,
    `${address.city}, ${address.state} ${address.pincode}`,
    address.phone,
  ]
    .filter(Boolean)
    .join('\n');

function payment(order: OrderRow, parcels: FullParcel[]): Words {
  const amount = rupees(sumOf(parcels, parcelTotal));
  if (parcels.some(isStaged)) {
    const deposit = rupees(sumOf(parcels, firstPayment));
    return {
      en: `The deposit of ${deposit} is paid. The rest of ${amount}, with shipping and GST, is due once the photos of the finished piece are approved. It ships after that.`,
      hi: `${deposit} का एडवांस मिल गया है। शिपिंग और GST समेत कुल ${amount} में से बाकी रकम तैयार चीज़ की फ़ोटो मंज़ूर होने पर देनी है। पार्सल उसके बाद भेजा जाएगा।`,
    };
  }
  const isCash = order.paymentMethod === 'cod';
  return {
    en: `${isCash ? 'To be paid in cash on delivery' : 'Paid online'}: ${amount}, with shipping and GST.`,
    hi: `${isCash ? 'डिलीवरी पर कैश में भुगतान होगा' : 'ऑनलाइन भुगतान हो चुका है'}: ${amount}, शिपिंग और GST समेत।`,
  };
}

const gift = ({ giftNote }: OrderRow): MaybeWords =>
  giftNote !== null && {
    en: `It is a gift: please leave prices out of the parcel.${giftNote && `\nThe buyer’s note: ${giftNote}`}`,
    hi: `यह उपहार है: कृपया पार्सल में कीमत की कोई पर्ची न रखें।${giftNote && `\nखरीदार का संदेश: ${giftNote}`}`,
  };

/** A move, with what it did to the money. */
interface Outcome extends ParcelMove {
  refunded: number;
  isDepositKept: boolean;
}

const DEPOSIT_KEPT: Words = {
  en: 'The work had begun, so the artisan keeps the deposit.',
  hi: 'काम शुरू हो चुका था, इसलिए एडवांस कारीगर के पास रहेगा।',
};

function toBuyer(order: OrderRow, parcels: FullParcel[], move: Outcome): Letter | undefined {
  const shops = parcels.map(({ seller }) => seller.name).join(', ');
  if (move.status === 'confirmed') {
    return {
      subject: {
        en: `Your order ${order.number} is confirmed`,
        hi: `आपका ऑर्डर ${order.number} पक्का हो गया है`,
      },
      paragraphs: [
        contents(parcels),
        payment(order, parcels),
        { en: `It goes to:\n${destination(order)}`, hi: `यह इस पते पर जाएगा:\n${destination(order)}` },
      ],
    };
  }
  if (move.status === 'shipped') {
    const tracking = [move.carrier, move.trackingNumber].filter(Boolean).join(', ');
    const link = trackingLink(move.carrier, move.trackingNumber) ?? '';
    return {
      subject: {
        en: `${shops} has shipped your parcel (${order.number})`,
        hi: `${shops} ने आपका पार्सल भेज दिया है (${order.number})`,
      },
      paragraphs: [
        contents(parcels),
        tracking && { en: `Tracking: ${tracking}`, hi: `ट्रैकिंग: ${tracking}` },
        asItIs(link),
      ],
    };
  }
  if (
    move.status === 'delivered' &&
    move.by !== 'buyer' &&
    parcels.every(({ status }) => status === 'shipped')
  ) {
    return {
      subject: {
        en: `Your parcel from ${shops} is marked as delivered (${order.number})`,
        hi: `${shops} का आपका पार्सल पहुँचा हुआ दर्ज किया गया है (${order.number})`,
      },
      paragraphs: [
        contents(parcels),
        {
          en: `If it has not arrived, or something is wrong with it, tell us from the order within ${RETURN_DAYS} days.`,
          hi: `अगर यह नहीं पहुँचा है, या इसमें कोई गड़बड़ है, तो ${RETURN_DAYS} दिन के अंदर ऑर्डर खोलकर हमें बताएँ।`,
        },
      ],
    };
  }
  if (!UNDONE.includes(move.status)) return undefined;
  return {
    subject: {
      en: `${move.status === 'cancelled' ? 'Cancelled' : 'Could not be delivered'}: pieces from order ${order.number}`,
      hi: `ऑर्डर ${order.number} की चीज़ें ${move.status === 'cancelled' ? 'रद्द हुईं' : 'पहुँचाई नहीं जा सकीं'}`,
    },
    paragraphs: [
      contents(parcels),
      because(reasonFor(move)),
      move.isDepositKept && DEPOSIT_KEPT,
      move.refunded > 0
        ? refunding(move.refunded)
        : { en: 'You have nothing to pay for them.', hi: 'इनके लिए आपको कुछ नहीं देना है।' },
      move.by === 'system' && move.status === 'cancelled' && !parcels.some(isStaged)
        ? { en: 'They are back in your cart.', hi: 'ये फिर से आपके कार्ट में हैं।' }
        : '',
    ],
  };
}

function toArtisan(order: OrderRow, parcel: FullParcel, move: Outcome): Letter | undefined {
  if (move.status === 'confirmed') {
    return {
      subject: { en: `You have a new order: ${order.number}`, hi: `आपको नया ऑर्डर मिला है: ${order.number}` },
      paragraphs: [
        contents([parcel]),
        payment(order, [parcel]),
        gift(order),
        { en: `Please ship to:\n${destination(order)}`, hi: `कृपया इस पते पर भेजें:\n${destination(order)}` },
      ],
    };
  }
  if (move.by === 'admin' && parcel.status === 'shipped' && UNDONE.includes(move.status)) {
    const isLost = move.status === 'lost';
    return {
      subject: {
        en: `Your parcel of order ${order.number} is marked as ${isLost ? 'lost' : 'returned to you'}`,
        hi: `ऑर्डर ${order.number} का आपका पार्सल ${isLost ? 'खोया हुआ' : 'आपके पास लौटा हुआ'} दर्ज किया गया है`,
      },
      paragraphs: [
        contents([parcel]),
        because(reasonFor(move)),
        {
          en: `The sale is undone${isLost ? '' : ', and its pieces are back in your stock'}.`,
          hi: `यह बिक्री रद्द हो गई है${isLost ? '' : ', और इसकी चीज़ें फिर से आपके स्टॉक में हैं'}।`,
        },
      ],
    };
  }
  if (move.status !== 'cancelled' || move.by === 'artisan' || !parcel.confirmedAt) return undefined;
  return {
    subject: {
      en: `Order ${order.number} is cancelled: do not ship it`,
      hi: `ऑर्डर ${order.number} रद्द हो गया है: इसे न भेजें`,
    },
    paragraphs: [contents([parcel]), because(reasonFor(move)), move.isDepositKept && DEPOSIT_KEPT],
  };
}

/** Tells the buyer and the artisans of a move that concerns them. */
export async function announce(
  ctx: Context,
  order: OrderRow,
  parcels: FullParcel[],
  move: ParcelMove,
  refunded = 0,
): Promise<void> {
  const isDepositKept = parcels.some((parcel) => forfeitsDeposit(parcel, move.by, ctx.clock.now()));
  const outcome = { ...move, refunded, isDepositKept };
  const tell = (ctx: Context, userId: string, letter: Letter | undefined, pointer: Pointer) =>
    letter && sendMail(ctx, userId, { ...letter, ...pointer });
  const isWanted =
    move.status !== 'shipped' || preferencesOf(await getAccount(ctx, order.buyerId)).mailOnShipping;
  await together(ctx, (ctx) => [
    isWanted && tell(ctx, order.buyerId, toBuyer(order, parcels, outcome), seeOrder(order)),
    ...parcels.map((parcel) =>
      tell(ctx, parcel.artisanId, toArtisan(order, parcel, outcome), seeSale(order)),
    ),
  ]);
}
