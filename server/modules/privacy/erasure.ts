import { eq, sql } from 'drizzle-orm';
import { inTransaction, type Context } from '../../context';
import { Refusal } from '../../refusals';
import { joined } from '../../words';
import { changeAccount, lockAccount } from '../accounts/accounts';
import { voidLinks } from '../accounts/links';
import { endAllSessions } from '../accounts/sessions';
import { lockAdmins } from '../accounts/suspension';
import { eraseAddresses } from '../addresses/addresses';
import { closeShop, eraseShop } from '../artisans/shops';
import { eraseReasons } from '../audit/audit';
import { emptyOutCart, lockCart } from '../cart/cart';
import { deleteProductsOf } from '../catalog/editing';
import { products } from '../catalog/tables';
import { eraseClaims } from '../claims/records';
import { eraseCommissions } from '../commissions/records';
import { eraseConversations } from '../conversations/records';
import { erasePictures } from '../images/images';
import { eraseInvitations } from '../invitations/invitations';
import { posts } from '../journal/tables';
import { eraseMail } from '../mail/outbox';
import { reduceToTaxRecords } from '../orders/records';
import { orderLines, parcels } from '../orders/tables';
import { eraseProvenance } from '../provenance/personalData';
import { eraseRefundReasons } from '../refunds/refunds';
import { eraseReports } from '../reports/reports';
import { eraseResponses, removeReviews } from '../reviews/reviews';
import { recountWords } from '../search/vocabulary';
import { eraseTickets } from '../tickets/tickets';
import { eraseLinks } from '../transfer/pictureLinks';
import { removeWishes } from '../wishlist/wishlist';
import { eraseDaysOff } from '../workbench/benches';
import { eraseNeededDays } from '../workbench/promising';
import { obstaclesToErasure } from './obstacles';

/** Buyers' orders, the journal and other people's listings may show a picture that this person uploaded. */
const PICTURES_STILL_SHOWN = sql`select ${orderLines.image} from ${orderLines}
  union select ${posts.image} from ${posts}
  union select unnest(${products.images}) from ${products} where ${products.deletedAt} is null`;

async function eraseSeller(ctx: Context, artisanId: string): Promise<void> {
  await eraseResponses(ctx, artisanId);
  await deleteProductsOf(ctx, artisanId);
  await eraseProvenance(ctx, artisanId);
  await eraseLinks(ctx, artisanId);
  await eraseDaysOff(ctx, artisanId);
  if ((await ctx.db.$count(parcels, eq(parcels.artisanId, artisanId))) === 0) await eraseShop(ctx, artisanId);
}

/** Erases the person. Orders, payments and the ledger stay, with no more of them than an invoice needs. */
export const eraseAccount = (ctx: Context, userId: string): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    await lockAdmins(ctx);
    const user = await lockAccount(ctx, userId);
    // Both wait for a checkout that is under way, so that its order is among the obstacles.
    await lockCart(ctx, userId);
    await closeShop(ctx, userId);
    const obstacles = await obstaclesToErasure(ctx, user);
    if (obstacles.length > 0) throw new Refusal(409, 'must_wait', joined(obstacles, ' '));

    await emptyOutCart(ctx, userId);
    await removeWishes(ctx, userId);
    await eraseAddresses(ctx, userId);
    await removeReviews(ctx, userId);
    await eraseReports(ctx, userId);
    await eraseInvitations(ctx, userId);
    await eraseReasons(ctx, userId);
    await eraseCommissions(ctx, userId);
    await eraseSeller(ctx, userId);
    await erasePictures(ctx, userId, PICTURES_STILL_SHOWN);
    const orderIds = await reduceToTaxRecords(ctx, userId);
    await eraseRefundReasons(ctx, orderIds);
    await eraseClaims(ctx, orderIds);
    await eraseNeededDays(ctx, orderIds);
    const conversationIds = await eraseConversations(ctx, userId);
    await eraseMail(ctx, userId, [
      userId,
      ...orderIds,
      ...conversationIds,
      ...(await eraseTickets(ctx, user)),
    ]);
    await voidLinks(ctx, userId);
    await endAllSessions(ctx, userId);
    await changeAccount(ctx, userId, {
      ...{ email: `${userId}@erased.invalid`, name: 'Erased account', phone: null, avatar: null },
      ...{ preferences: {}, passwordHash: null, lastLogin: null, erasedAt: ctx.clock.now() },
    });
    // Last, because listings wait for it until the commit.
    if (user.role === 'artisan') await recountWords(ctx);
  });
