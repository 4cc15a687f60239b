import { sql } from 'drizzle-orm';
import type { Rows } from '../../adapters/database/database';
import type { Context } from '../../context';

export interface Subject {
  name: string;
  personId: string | null;
  path: string | null;
}

/** For each kind of thing: its id, its name in a sentence, whose it is, and its page. */
const SUBJECTS = {
  person: `select id, '{person}', id, '/admin/users/' || id from users`,
  shop: `select id, '{shop}', id, '/admin/users/' || id from artisans`,
  order: `select id, 'order ' || number, buyer_id, '/admin/orders/' || id from orders`,
  parcel: `select parcels.id, 'a parcel of order ' || number, artisan_id, '/admin/orders/' || order_id
    from parcels join orders on orders.id = order_id`,
  claim: `select claims.id, 'a request on order ' || number, buyer_id, '/admin/orders/' || order_id
    from claims join orders on orders.id = order_id`,
  refund: `select refunds.id, 'a refund of order ' || number, buyer_id, '/admin/orders/' || order_id
    from refunds join orders on orders.id = order_id`,
  payout: `select id, 'payout ' || number, artisan_id, '/admin/payouts' from payouts`,
  ticket: `select id, 'ticket ' || number, user_id, '/admin/tickets/' || id from tickets`,
  conversation: `select id, 'a conversation of {person}', shopper_id, '/admin/conversations/' || id from conversations`,
  product: `select id, '“' || title || '”', artisan_id, '/product/' || id from products`,
  review: `select reviews.id, 'a review of “' || title || '”', author_id, '/product/' || product_id
    from reviews join products on products.id = product_id`,
  credential: `select id, case kind when 'gi' then 'the GI tag' else 'the Pehchan card' end || ' of {shop}', artisan_id,
    '/admin/certificates' from credentials`,
  record: `select line_id, 'the record of “' || title || '”', artisan_id, null from piece_records`,
  post: `select id, 'the post “' || title || '”', null, '/admin/journal' from posts`,
  coupon: `select id, 'the coupon ' || code, artisan_id, case when artisan_id is null then '/admin/coupons' end from coupons`,
  category: `select slug, 'the category ' || name, null, '/admin/categories' from categories`,
  synonyms: `select id, 'the synonyms “' || array_to_string(terms, ', ') || '”', null, '/admin/search?tab=synonyms' from synonyms`,
  letter: `select id, 'a letter' || case when user_id is null then '' else ' to {person}' end, user_id,
    '/admin/outbox' from outbox`,
};
export type SubjectKind = keyof typeof SUBJECTS;

export async function findSubject(
  { db }: Context,
  kind: SubjectKind,
  id: string,
): Promise<Subject | undefined> {
  const { rows } = (await db.execute(
    sql`select name, "personId", path from (${sql.raw(SUBJECTS[kind])}) subject (id, name, "personId", path)
      where id = ${id}`,
  )) as Rows;
  return rows[0] as Subject | undefined;
}
