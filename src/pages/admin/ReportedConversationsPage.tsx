import { Stack } from '@mui/material';
import { MessageSquareWarning } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListReportedConversationsQuery } from '../../api/admin/conversations';
import { LIVE } from '../../api/orders';
import { TitledPage } from '../../components/Page';
import { PagedList } from '../../components/PagedList';
import { RowLink } from '../../components/RowLink';
import { ToneChip } from '../../components/StatusChip';
import { UrlTabs, useUrlTab } from '../../components/UrlTabs';
import { date } from '../../lib/format';
import { admin } from '../../lib/i18n/admin';
import { conversationDesk as says, conversations } from '../../lib/i18n/conversations';
import { useUrlState } from '../../lib/url';

export default function ReportedConversationsPage(): ReactElement {
  const closed = useUrlTab(says.tabs) === 'closed';
  const query = useListReportedConversationsQuery({ closed, page: useUrlState().page }, LIVE);
  const none = { icon: MessageSquareWarning, ...(closed ? says.noneClosed : says.none) };
  return (
    <TitledPage title={admin.titles.conversations} lead={says.lead} width="lg">
      <UrlTabs labels={says.tabs} />
      <PagedList query={query} rowHeight={66} none={none}>
        {(rows) => (
          <Stack spacing={1}>
            {rows.map(({ id, shopper, artisan, messageCount, closedReason, reports: [first] }) => (
              <RowLink
                key={id}
                href={`/admin/conversations/${id}`}
                title={says.between(shopper.name, artisan.name)}
                text={`${says.count(messageCount)} · ${first ? date(first.at) : closedReason}`}
              >
                <ToneChip
                  tone={first ? 'warning' : 'primary'}
                  label={first ? conversations.report.grounds[first.ground] : says.tabs.closed}
                />
              </RowLink>
            ))}
          </Stack>
        )}
      </PagedList>
    </TitledPage>
  );
}
