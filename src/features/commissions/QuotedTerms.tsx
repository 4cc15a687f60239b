import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetCommissionQuery } from '../../api/commissions';
import { Disclosure } from '../../components/Disclosure';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { PhotoRow } from '../../components/PhotoRow';
import { commissions as says } from '../../lib/i18n/commissions';
import { Brief } from './Brief';

/** For staff, who cannot read the conversation: what was quoted, and what was shown for approval. */
export function QuotedTerms({ id }: { id: string }): ReactElement {
  const query = useGetCommissionQuery(id, { refetchOnMountOrArgChange: true });
  return (
    <Disclosure
      open
      summary={
        <Typography variant="subtitle2" component="span">
          {says.details}
        </Typography>
      }
    >
      <Loaded query={query} skeleton={<PanelSkeletons count={1} height={220} />}>
        {({ commission }) => (
          <Stack spacing={1.5} sx={{ typography: 'body2' }}>
            <Brief commission={commission} />
            <PhotoRow images={commission.photos} />
          </Stack>
        )}
      </Loaded>
    </Disclosure>
  );
}
