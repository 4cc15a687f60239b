import { Box, Button, Link, Paper, Stack, Typography } from '@mui/material';
import { MailCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import type { Ticket } from '../../contract/wire/tickets';
import { Notice } from '../components/Notice';
import { OperatorCard } from '../components/OperatorCard';
import { TitledPage } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { useAuth } from '../features/auth/useAuth';
import { ContactForm } from '../features/tickets/ContactForm';
import { t } from '../lib/i18n/inner';
import { settings } from '../lib/settings';

function Message({ isGuest }: { isGuest: boolean }): ReactElement {
  const [ticket, setTicket] = useState<Ticket>();
  if (!ticket) return <ContactForm onOpened={setTicket} />;
  const words = [
    settings.sendsMail && t.contact.copy(ticket.email),
    isGuest ? t.contact.guestFollows : t.contact.follows,
  ];
  return (
    <div role="status" tabIndex={-1} ref={(notice) => notice?.focus()} style={{ outline: 0 }}>
      <Notice icon={MailCheck} title={t.contact.opened(ticket.number)} text={words.filter(Boolean).join(' ')}>
        <Button variant="contained" href={`/account/tickets/${ticket.id}`}>
          {t.contact.follow}
        </Button>
      </Notice>
    </div>
  );
}

export default function ContactPage(): ReactElement {
  const { status, user } = useAuth();
  const { search } = useLocation();
  return (
    <TitledPage title={t.contact.title} lead={t.contact.lead} width="lg">
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 340px' },
          gap: { xs: 3, md: 6 },
          alignItems: 'start',
        }}
      >
        <Paper variant="outlined" sx={{ p: { xs: 2, md: 4 }, pt: { xs: 3, md: 4 } }}>
          {status === 'loading' ? (
            <PanelSkeletons count={1} height={460} />
          ) : (
            <Message key={`${user?.id}${search}`} isGuest={!user} />
          )}
        </Paper>
        <Stack spacing={3}>
          <div>
            <Typography variant="h4" component="h2" gutterBottom>
              {t.contact.quicker}
            </Typography>
            <Stack spacing={1} sx={{ alignItems: 'start' }}>
              {Object.entries(t.contact.shortcuts).map(([href, label]) => (
                <Link key={href} href={href} underline="always">
                  {label}
                </Link>
              ))}
            </Stack>
          </div>
          <OperatorCard />
        </Stack>
      </Box>
    </TitledPage>
  );
}
