import { DAY } from '../../contract/calendar';
import type { QuestionRequest } from '../../contract/requests/conversations';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import type { UserRow } from '../modules/accounts/tables';
import { markRead } from '../modules/conversations/messages';
import { reportConversation } from '../modules/conversations/moderation';
import { getConversation } from '../modules/conversations/views';
import { ask, reply } from '../modules/conversations/writing';
import type { Buyer, Ware } from './trade';

/** The demo's shopper has an answer to read, its artisan a question to answer, and its admin a report. */
export async function converse(
  ctx: Context,
  clock: MovableClock,
  today: Date,
  buyers: Buyer[],
  wares: Ware[],
): Promise<void> {
  const [asha, rohan, , anirban] = buyers.map(({ user }) => user);
  const [pot, cloth] = ['artisan@demo.test', 'artisan2@demo.test'].map((email) =>
    wares.find(({ maker }) => maker.email === email),
  );
  if (!asha || !rohan || !anirban || !pot || !cloth) return;

  /** The two take turns, each reading before they answer. The last words stay unread. */
  async function talk(
    daysAgo: number,
    [first, second]: [UserRow, UserRow],
    about: Partial<QuestionRequest>,
    [opening = '', ...answers]: string[],
  ): Promise<string> {
    clock.set(new Date(today.getTime() - daysAgo * DAY));
    const id = await ask(ctx, first, { ...about, text: opening, photos: [] });
    for (const [turn, text] of answers.entries()) {
      const writer = turn % 2 === 0 ? second : first;
      clock.advance(DAY / 29);
      await read(writer, id);
      await reply(ctx, writer, id, { text, photos: [] });
    }
    return id;
  }

  async function read(reader: UserRow, id: string): Promise<void> {
    const { last } = await getConversation(ctx, reader.id, id);
    if (last) await markRead(ctx, reader.id, id, last.id);
  }

  const aboutPiece = ({ card, maker }: Ware) => ({ artisanId: maker.id, productId: card.id });

  const washing = await talk(6, [asha, cloth.maker], aboutPiece(cloth), [
    'Will the colours of the thread run when I wash this?',
    'We wash every piece once before it leaves. Use cold water and a mild soap, and dry it in the shade.',
    'Thank you, that is easy enough.',
  ]);
  await read(cloth.maker, washing);

  const bargain = await talk(3, [anirban, pot.maker], { artisanId: pot.maker.id }, [
    'I want twenty pieces for my showroom. Send them first, and I will pay you directly next month, without this website.',
    'We would be glad to make them, but we take orders only here.',
    'Then share the code that has just come to your phone, and I will send an advance.',
  ]);
  await read(pot.maker, bargain);
  await reportConversation(ctx, pot.maker.id, bargain, {
    ground: 'fraud',
    note: 'He wants goods without paying, and now asks for a code from my phone.',
  });

  await talk(2, [asha, pot.maker], aboutPiece(pot), [
    'Namaste! Can this hold water, or is it only for dry flowers?',
    'Namaste, Asha. The body is porous, so water seeps through in a day or two. For fresh stems, stand a glass inside it.',
    'Good to know. Could you paint the same pattern in green?',
    'Yes. Copper gives a soft sea green, paler than the blue. Tell me the size that you have in mind.',
  ]);

  await talk(0.2, [rohan, pot.maker], aboutPiece(pot), [
    'नमस्ते! यह शादी में उपहार देना है। क्या आप इसे लकड़ी के डिब्बे में भेज सकती हैं?',
  ]);
}
