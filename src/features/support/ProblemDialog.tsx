import { Box, Button, Typography } from '@mui/material';
import { MailCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useStore } from 'react-redux';
import { useLocation, useNavigate } from 'react-router-dom';
import { problemRequest, type ProblemRequest } from '../../../contract/requests/snapshots';
import type { Snapshot } from '../../../contract/wire/support';
import type { Ticket } from '../../../contract/wire/tickets';
import { seal } from '../../api/sealed';
import { useSendSnapshotMutation } from '../../api/support';
import type { RootState } from '../../app/store';
import { Field } from '../../components/form/Field';
import { FieldGrid } from '../../components/form/FieldGrid';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { Notice } from '../../components/Notice';
import { t } from '../../lib/i18n/inner';
import { problems } from '../../lib/i18n/problems';
import { useAuth } from '../auth/useAuth';
import { useDraft } from '../drafts/useDraft';
import { Json } from './Json';
import { takeSnapshot } from './snapshot';
import { SnapshotFacts } from './SnapshotFacts';

const says = problems.report;

interface ProblemFormProps {
  snapshot: Snapshot;
  onSent(ticket: Ticket): void;
  onCancel(): void;
}

function ProblemForm({ snapshot, onSent, onCancel }: ProblemFormProps): ReactElement {
  const { user } = useAuth();
  const [sendSnapshot] = useSendSnapshotMutation();
  const draft = useDraft('problem', { name: user?.name ?? '', email: user?.email ?? '' });

  async function send(typed: ProblemRequest): Promise<void> {
    const { ticket } = await sendSnapshot(seal({ ...typed, snapshot })).unwrap();
    draft.drop();
    onSent(ticket);
  }

  return (
    <Form {...draft.form} schema={problemRequest} onSubmit={send}>
      {!user && (
        <FieldGrid>
          <Field name="name" label={t.auth.name} autoComplete="name" />
          <Field name="email" type="email" label={t.auth.email} autoComplete="email" />
        </FieldGrid>
      )}
      <Field multiline minRows={3} name="message" label={says.message} />
      <Box component="section" aria-label={says.holds} sx={{ mb: 1 }}>
        <Typography variant="subtitle1" component="h3">
          {says.holds}
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
          {says.masked}
        </Typography>
        <SnapshotFacts snapshot={snapshot} failures={snapshot.failures.length} />
        <Json
          summary={<Typography variant="subtitle2">{says.readAll}</Typography>}
          label={says.holds}
          data={snapshot}
        />
      </Box>
      <DialogButtons submit={says.send} onCancel={onCancel} />
    </Form>
  );
}

/** The snapshot is taken once, as the dialog opens, so what the person reads is what is sent. */
export default function ProblemDialog(): ReactElement {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const store = useStore<RootState>();
  const { user } = useAuth();
  const [snapshot] = useState(() => takeSnapshot(store.getState(), pathname + search));
  const [ticket, setTicket] = useState<Ticket>();
  const close = () => void navigate({ pathname, search }, { replace: true });
  return (
    <FormDialog
      isOpen
      maxWidth="sm"
      title={t.errors.report}
      lead={ticket ? undefined : says.lead}
      onClose={close}
    >
      {ticket ? (
        <div role="status">
          <Notice icon={MailCheck} title={t.contact.opened(ticket.number)} text={says.sent}>
            <Button variant="contained" autoFocus onClick={close}>
              {t.actions.close}
            </Button>
            {user && <Button href={`/account/tickets/${ticket.id}`}>{t.contact.follow}</Button>}
          </Notice>
        </div>
      ) : (
        <ProblemForm key={user?.id} snapshot={snapshot} onSent={setTicket} onCancel={close} />
      )}
    </FormDialog>
  );
}
