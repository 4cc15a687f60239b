import { Stack } from '@mui/material';
import { QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGetListingProvenanceQuery } from '../../api/provenance';
import { Fact } from '../../components/Fact';
import { t } from '../../lib/i18n/t';
import { Credentials } from './Credentials';
import { MakingOf } from './MakingOf';

const says = t.origins;

export function ListingProvenance({ productId }: { productId: string }): ReactElement {
  const { making, credentials } = useGetListingProvenanceQuery(productId).currentData ?? {};
  return (
    <Stack spacing={2.5}>
      {making && <MakingOf title={says.usualMaking} making={making} />}
      <Credentials of={credentials} />
      <Fact icon={QrCode} {...says.promise} />
    </Stack>
  );
}
