import { Alert, Link, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { SIDES } from '../../../contract/conversations';
import type { ReportedConversation } from '../../../contract/wire/conversations';
import { useJudgeConversationMutation } from '../../api/admin/conversations';
import { Panel } from '../../components/Panel';
import { admin } from '../../lib/i18n/admin';
import { cases } from '../../lib/i18n/adminPeople';
import { conversationDesk as says, conversations } from '../../lib/i18n/conversations';
import { ActButton, ReasonButton } from './Acts';
import { ReportNote } from './ReportNote';

function Buttons({ id, closedReason, reports }: ReportedConversation): ReactElement {
  const navigate = useNavigate();
  const [judge] = useJudgeConversationMutation();
  const decide = (verdict: 'dismiss' | 'close' | 'reopen', reason?: string) => ({
    unwrap: () =>
      judge({ id, verdict, reason })
        .unwrap()
        .then(() => navigate('/admin/conversations')),
  });
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
      {closedReason === null ? (
        <ReasonButton
          name={`close:${id}`}
          label={says.close}
          title={says.closeTitle}
          lead={says.closeHelp}
          done={says.closed}
          act={({ reason }) => decide('close', reason)}
        />
      ) : (
        <ActButton label={says.reopen} done={says.reopened} act={() => decide('reopen')} />
      )}
      {reports.length > 0 && (
        <ActButton
          label={cases.dismiss}
          done={cases.dismissed}
          ask={{
            question: cases.dismissQuestion,
            consequence: says.dismissHelp,
            destructive: false,
            decline: admin.goBack,
          }}
          act={() => decide('dismiss')}
        />
      )}
    </Stack>
  );
}

export function ConversationVerdict({ conversation }: { conversation: ReportedConversation }): ReactElement {
  const { closedReason, reports } = conversation;
  return (
    <Panel title={says.verdict} text={says.verdictHelp}>
      <div>
        {SIDES.map((side) => (
          <Typography key={side} variant="body2" color="textSecondary" gutterBottom>
            {says.sides[side]}:{' '}
            <Link href={`/admin/users/${conversation[side].id}`} underline="always">
              {conversation[side].name}
            </Link>
          </Typography>
        ))}
      </div>
      {closedReason !== null && (
        <Alert severity="error" role="note">
          {says.closedFor(closedReason)}
        </Alert>
      )}
      {reports.map(({ id, by, ground, note, at }) => (
        <ReportNote
          key={id}
          ground={conversations.report.grounds[ground]}
          note={note}
          by={conversation[by]}
          at={at}
        />
      ))}
      <Buttons {...conversation} />
    </Panel>
  );
}
