import { and, eq } from 'drizzle-orm';
import { otherSide, SIDES } from '../../../contract/conversations';
import type { ConversationReportRequest } from '../../../contract/requests/conversations';
import { inTransaction, type Context } from '../../context';
import { notFound, Refusal } from '../../refusals';
import { lockAccount } from '../accounts/accounts';
import { sendMail } from '../mail/outbox';
import { because } from '../mail/phrases';
import { conversationFor, lockConversation } from './conversations';
import { buttonTo, nameOf } from './letters';
import { getReported } from './reported';
import { conversationReports, conversations } from './tables';

const openReportsOf = (id: string) =>
  and(eq(conversationReports.conversationId, id), conversationReports.isOpen);

/** A person's second report replaces their first. */
export const reportConversation = (
  ctx: Context,
  userId: string,
  id: string,
  { ground, note }: ConversationReportRequest,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    await lockAccount(ctx, userId);
    const { side } = await conversationFor(ctx, userId, id);
    await lockConversation(ctx, id);
    await ctx.db.delete(conversationReports).where(and(openReportsOf(id), eq(conversationReports.by, side)));
    await ctx.db
      .insert(conversationReports)
      .values({ conversationId: id, by: side, ground, note, at: ctx.clock.now() });
  });

const settleReports = ({ db }: Context, id: string) =>
  db.update(conversationReports).set({ isOpen: false }).where(openReportsOf(id)).returning();

export async function dismissConversationReports(ctx: Context, id: string): Promise<void> {
  if ((await settleReports(ctx, id)).length === 0) throw notFound('open report');
}

/** Closes a reported conversation for a reason, or with null opens it again. Both are told, but not who reported it. */
export const moderateConversation = (ctx: Context, id: string, reason: string | null): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const conversation = await lockConversation(ctx, id);
    const wasClosed = (await getReported(ctx, id)).closedReason !== null;
    if (wasClosed === (reason !== null)) {
      throw new Refusal(
        409,
        'bad_transition',
        wasClosed
          ? { en: 'This conversation is closed already', hi: 'यह बातचीत पहले से बंद है' }
          : { en: 'This conversation is not closed', hi: 'यह बातचीत बंद नहीं है' },
      );
    }
    await ctx.db.update(conversations).set({ closedReason: reason }).where(eq(conversations.id, id));
    if (reason) await settleReports(ctx, id);
    for (const side of SIDES) {
      const name = await nameOf(ctx, conversation, otherSide(side));
      await sendMail(ctx, conversation[`${side}Id`], {
        subject: {
          en: `Your conversation with ${name} is ${reason ? 'closed' : 'open again'}`,
          hi: `${name} से आपकी बातचीत ${reason ? 'बंद कर दी गई है' : 'फिर से खुल गई है'}`,
        },
        paragraphs: [
          because(reason),
          reason
            ? {
                en: 'You can write to each other only while an order is under way. If you think that we are wrong, write to us from the contact page.',
                hi: 'अब आप एक-दूसरे को तभी लिख सकते हैं जब कोई ऑर्डर चल रहा हो। अगर आपको लगता है कि हमसे गलती हुई है, तो संपर्क पेज से हमें लिखें।',
              }
            : { en: 'We have looked at it again, and opened it.', hi: 'हमने इसे दोबारा देखा और खोल दिया है।' },
        ],
        button: buttonTo(conversation, side),
        about: id,
      });
    }
  });
