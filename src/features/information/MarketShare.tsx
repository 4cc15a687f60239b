import { Skeleton, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import { useGetMarketShareQuery } from '../../api/shares';
import { ShareBar } from '../../components/ShareBar';
import { t } from '../../lib/i18n/t';

const says = t.shares.market;

export function MarketShare(): ReactElement {
  const query = useGetMarketShareQuery();
  const share = query.data?.share;
  if (share?.price === 0) return <Typography>{says.none}</Typography>;
  return (
    <Stack spacing={2}>
      <Typography sx={{ minHeight: { xs: '2lh', lg: 0 } }}>
        {share ? says.paid(rupees(share.price), share.workshops) : query.isFetching && <Skeleton />}
      </Typography>
      <ShareBar names={says.parts} share={share} query={query} />
      <Typography variant="body2" color="textSecondary">
        {says.how} {share && share.coupons > 0 && says.coupons(rupees(share.coupons))}
      </Typography>
    </Stack>
  );
}
