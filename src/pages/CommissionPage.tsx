import { Box, Button } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { threadPath } from '../../contract/conversations';
import type { Commission } from '../../contract/wire/commissions';
import { useGetCommissionQuery } from '../api/commissions';
import { LIVE } from '../api/orders';
import { Loaded } from '../components/Loaded';
import { Page, TitledPage } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { AddressPicker } from '../features/addresses/AddressPicker';
import { useAuth } from '../features/auth/useAuth';
import { Acceptance } from '../features/commissions/Acceptance';
import { CommissionCard } from '../features/commissions/CommissionCard';
import { commissions as says } from '../lib/i18n/commissions';
import { useIdParam } from '../lib/url';

function Quote({ commission }: { commission: Commission }): ReactElement {
  const { title, artisan, step, conversationId } = commission;
  const side = useAuth().user?.id === artisan.id ? 'artisan' : 'shopper';
  const back = (
    <Button href={threadPath(side, conversationId)} startIcon={<ArrowLeft size={16} />}>
      {says.back}
    </Button>
  );
  return (
    <TitledPage title={title} lead={says.from(artisan.name)} action={back} width="lg">
      {side === 'shopper' && step === 'quoted' ? (
        <Acceptance commission={commission} AddressPicker={AddressPicker} />
      ) : (
        <Box sx={{ maxWidth: 560 }}>
          <CommissionCard commission={commission} side={side} />
        </Box>
      )}
    </TitledPage>
  );
}

export default function CommissionPage(): ReactElement {
  const query = useGetCommissionQuery(useIdParam(), LIVE);
  const skeleton = (
    <Page title={says.title} width="lg">
      <PanelSkeletons count={2} height={280} />
    </Page>
  );
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ commission }) => <Quote commission={commission} />}
    </Loaded>
  );
}
