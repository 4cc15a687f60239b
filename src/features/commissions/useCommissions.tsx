import { Alert, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Step } from '../../../contract/commissions';
import type { MessageEvent } from '../../../contract/messageEvents';
import { rupees } from '../../../contract/money';
import type { Commission } from '../../../contract/wire/commissions';
import type { Conversation } from '../../../contract/wire/conversations';
import { useListCommissionsQuery } from '../../api/commissions';
import { messageOf } from '../../api/errors';
import { LIVE } from '../../api/orders';
import { Disclosure } from '../../components/Disclosure';
import { commissions as says } from '../../lib/i18n/commissions';
import { CommissionCard } from './CommissionCard';
import { QuoteButton } from './QuoteButton';

const OVER: Step[] = ['expired', 'withdrawn', 'declined', 'delivered', 'undone'];

interface ThreadParts {
  renderEvent(event: MessageEvent): ReactNode;
  aside: ReactNode;
  actions: ReactNode;
}

/** What the commissions that came of a conversation add to its thread. */
export function useCommissions(conversation: Conversation): ThreadParts {
  const { id, side, messageCount, barrier } = conversation;
  const { data, error } = useListCommissionsQuery({ id, messageCount }, LIVE);
  const all = data?.items ?? [];
  const open = all.filter(({ step }) => !OVER.includes(step));
  const shown = open.length > 0 ? open : all.slice(0, 1);
  const earlier = all.filter((commission) => !shown.includes(commission));

  const card = (commission: Commission) => (
    <CommissionCard key={commission.id} commission={commission} side={side} />
  );

  function renderEvent({ kind, commissionId }: MessageEvent): ReactNode {
    const its = all.find((commission) => commission.id === commissionId);
    if (!its || (kind !== 'quoted' && all.length === 1)) return null;
    return (
      <Typography variant="body2">
        {kind === 'quoted' ? `${its.title} · ${rupees(its.price + its.shipping)}` : its.title}
      </Typography>
    );
  }

  const aside = (
    <Stack component="aside" aria-label={says.all} spacing={2}>
      {shown.map(card)}
      {earlier.length > 0 && (
        <Disclosure summary={says.earlier(earlier.length)}>
          <Stack spacing={2}>{earlier.map(card)}</Stack>
        </Disclosure>
      )}
    </Stack>
  );
  const failure = error && <Alert severity="error">{messageOf(error)}</Alert>;
  return {
    renderEvent,
    aside: all.length > 0 ? aside : failure,
    actions: side === 'artisan' && !barrier && <QuoteButton conversationId={id} />,
  };
}
