import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { INBOXES } from '../../contract/conversations';
import { useListInboxQuery } from '../api/conversations';
import { LIVE } from '../api/orders';
import { TitledPage } from '../components/Page';
import { PagedList } from '../components/PagedList';
import { UrlTabs, useUrlTab } from '../components/UrlTabs';
import { Inbox } from '../features/conversations/Inbox';
import { conversations as says } from '../lib/i18n/conversations';
import { t } from '../lib/i18n/t';
import { useUrlState } from '../lib/url';

/** Serves the shopper's inbox and the studio's. */
export default function InboxPage(): ReactElement {
  const side = useLocation().pathname.startsWith(INBOXES.artisan) ? 'artisan' : 'shopper';
  const unread = useUrlTab(says.tabs) === 'unread';
  const query = useListInboxQuery(
    { as: side, unread, page: useUrlState().page },
    { ...LIVE, refetchOnFocus: true },
  );
  const none = { icon: MessagesSquare, title: unread ? says.allRead : says.none, text: says.noneHelp[side] };
  return (
    <TitledPage width="md" title={t.nav.messages} lead={says.leads[side]}>
      <UrlTabs labels={says.tabs} />
      <PagedList query={query} rowHeight={78} none={none}>
        {(entries) => <Inbox entries={entries} />}
      </PagedList>
    </TitledPage>
  );
}
