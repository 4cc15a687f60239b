import { Box, Button, Paper } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { FRESH } from '../../api/admin/acts';
import { useGetReportedConversationQuery } from '../../api/admin/conversations';
import { Loaded } from '../../components/Loaded';
import { Page, TitledPage } from '../../components/Page';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { ConversationVerdict } from '../../features/admin/ConversationVerdict';
import { MessageList } from '../../features/conversations/MessageList';
import { conversationDesk as says } from '../../lib/i18n/conversations';
import { t } from '../../lib/i18n/t';
import { useIdParam } from '../../lib/url';
import { useFresh } from '../../lib/useFresh';

export default function ReportedConversationPage(): ReactElement {
  const query = useFresh(useGetReportedConversationQuery(useIdParam(), FRESH));
  const skeleton = (
    <Page title={t.loading} width="lg">
      <PanelSkeletons count={1} height={480} />
    </Page>
  );
  const back = (
    <Button href="/admin/conversations" startIcon={<ArrowLeft size={16} />}>
      {says.all}
    </Button>
  );
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ conversation }) => (
        <TitledPage
          width="lg"
          title={says.between(conversation.shopper.name, conversation.artisan.name)}
          action={back}
        >
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 380px' },
              gap: 2,
              alignItems: 'start',
            }}
          >
            <Paper variant="outlined" sx={{ overflow: 'hidden' }}>
              <MessageList parties={conversation} reader="staff" count={conversation.messageCount} />
            </Paper>
            <ConversationVerdict conversation={conversation} />
          </Box>
        </TitledPage>
      )}
    </Loaded>
  );
}
