import type { ReactElement } from 'react';
import { otherSide } from '../../contract/conversations';
import type { Conversation } from '../../contract/wire/conversations';
import { useGetConversationQuery } from '../api/conversations';
import { LIVE } from '../api/orders';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { useCommissions } from '../features/commissions/useCommissions';
import { Thread } from '../features/conversations/Thread';
import { conversations as says } from '../lib/i18n/conversations';
import { t } from '../lib/i18n/t';
import { useIdParam } from '../lib/url';

const TALKING = { ...LIVE, pollingInterval: 4000, refetchOnFocus: true };

function CommissionThread({ conversation }: { conversation: Conversation }): ReactElement {
  return <Thread conversation={conversation} {...useCommissions(conversation)} />;
}

/** Serves the shopper's page and the studio's. */
export default function ConversationPage(): ReactElement {
  const query = useGetConversationQuery(useIdParam(), TALKING);
  const skeleton = (
    <Page title={t.nav.messages} width="lg">
      <PanelSkeletons count={1} height={560} />
    </Page>
  );
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ conversation }) => (
        <Page title={says.with(conversation[otherSide(conversation.side)].name)} width="lg">
          <CommissionThread key={conversation.id} conversation={conversation} />
        </Page>
      )}
    </Loaded>
  );
}
