import type { ReactElement } from 'react';
import { UNDER_WAY } from '../../../contract/parcelMoves';
import { LIVE, useListPurchasesQuery } from '../../api/orders';
import { useListAwaitingReviewQuery } from '../../api/reviews';
import { useListOwnTicketsQuery } from '../../api/tickets';
import { useGetWishlistQuery } from '../../api/wishlist';
import { Tiles } from '../../components/Tiles';
import { t } from '../../lib/i18n/inner';

const FRESH = { refetchOnMountOrArgChange: true };

/** What is waiting for the shopper, each figure leading to its page. */
export function Tallies(): ReactElement {
  const orders = useListPurchasesQuery({ status: [...UNDER_WAY], limit: 1 }, LIVE);
  const wishlist = useGetWishlistQuery();
  const awaiting = useListAwaitingReviewQuery(undefined, FRESH);
  const tickets = useListOwnTicketsQuery({ status: 'answered', limit: 1 }, FRESH);
  const tallies = [
    ['/orders?tab=open', t.dashboard.underWay, orders.data?.total, orders.isError],
    ['/wishlist', t.dashboard.saved, wishlist.data?.products.length, wishlist.isError],
    ['/account/reviews', t.dashboard.toReview, awaiting.data?.items.length, awaiting.isError],
    ['/account/tickets', t.dashboard.answered, tickets.data?.total, tickets.isError],
  ] as const;
  return (
    <Tiles
      tiles={tallies.map(([href, label, count, hasFailed]) => ({
        href,
        label: label(count ?? 0),
        figure: count ?? (hasFailed ? '–' : undefined),
      }))}
    />
  );
}
