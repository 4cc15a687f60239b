import { DAY, daysAfter } from '../../contract/calendar';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import type { UserRow } from '../modules/accounts/tables';
import { acceptQuote } from '../modules/commissions/accepting';
import { reportProgress } from '../modules/commissions/making';
import { sendQuote } from '../modules/commissions/quoting';
import { ask } from '../modules/conversations/writing';
import { recordPicture } from '../modules/images/images';
import { earliestFinish } from '../modules/workbench/slots';
import { SIDE } from './art/photograph';
import { COMMISSIONED } from './commissioned';
import { privateFilesOf } from './darkroom';
import { payWhatIsDue, type Buyer, type Ware } from './trade';

type Piece = (typeof COMMISSIONED)[keyof typeof COMMISSIONED];

/** The demo's shopper has a quote to accept and a piece to approve, and its artisan a commission to finish. */
export async function takeCommissions(
  ctx: Context,
  clock: MovableClock,
  today: Date,
  [asha, , third]: Buyer[],
  wares: Ware[],
): Promise<void> {
  const [potter, stitcher] = ['artisan@demo.test', 'artisan2@demo.test'].map(
    (email) => wares.find(({ maker }) => maker.email === email)?.maker,
  );
  if (!asha || !third || !potter || !stitcher) return;
  const goBack = (days: number) => clock.set(new Date(today.getTime() - days * DAY));

  async function quote(
    buyer: Buyer,
    maker: UserRow,
    text: string,
    { pictures, ...offer }: Piece,
  ): Promise<string> {
    const conversationId = await ask(ctx, buyer.user, { artisanId: maker.id, text, photos: [] });
    clock.advance(DAY / 31);
    const readyBy = daysAfter(await earliestFinish(ctx, maker.id, offer.workDays), 14);
    return sendQuote(ctx, maker, conversationId, { ...offer, readyBy });
  }

  async function order(buyer: Buyer, maker: UserRow, text: string, piece: Piece) {
    const id = await quote(buyer, maker, text, piece);
    clock.advance(DAY / 37);
    await payWhatIsDue(ctx, buyer.user.id, await acceptQuote(ctx, buyer.user, id, buyer));
    return async (at: number, text: string, isFinished = false) => {
      const photos = privateFilesOf(piece).slice(at, at + 1);
      for (const file of photos) await recordPicture(ctx, maker.id, { file, width: SIDE, height: SIDE });
      await reportProgress(ctx, maker, id, { text, photos, isFinished });
    };
  }

  goBack(5.7);
  const showStole = await order(
    asha,
    stitcher,
    'Could you make one for my sister, with her wedding date on it?',
    COMMISSIONED.stole,
  );
  goBack(4);
  await showStole(0, 'The ground is quilted, and the first fish are in.');
  goBack(0.4);
  await showStole(1, 'Washed and ironed. Tell me if it is as you hoped.', true);

  goBack(4);
  const showPair = await order(
    third,
    potter,
    'Can you make the surahi taller? I would like two.',
    COMMISSIONED.pair,
  );
  goBack(1.2);
  await showPair(0, 'The first belly and neck are drying. We join them tomorrow.');

  goBack(1);
  await quote(asha, potter, 'About thirty centimetres, please. What would that cost?', COMMISSIONED.green);
}
