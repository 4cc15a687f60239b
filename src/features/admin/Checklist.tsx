import { Box, Button, Paper, Skeleton, Stack, Typography } from '@mui/material';
import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Finding } from '../../../contract/wire/doctor';
import { useGetChecklistQuery } from '../../api/admin/oversight';
import { Disclosure } from '../../components/Disclosure';
import { Loaded } from '../../components/Loaded';
import { ToneChip } from '../../components/StatusChip';
import { admin } from '../../lib/i18n/admin';
import { settings } from '../../lib/settings';

const { checklist: words } = admin;

const LOOKS = {
  blocks: { Icon: CircleAlert, tone: 'error' },
  advice: { Icon: Info, tone: 'warning' },
  ready: { Icon: CircleCheck, tone: 'success' },
} as const;
const GRAVEST_FIRST = Object.keys(LOOKS) as Finding['verdict'][];

function FindingRow({ verdict, title, text }: Finding): ReactElement {
  const { Icon, tone } = LOOKS[verdict];
  return (
    <Stack component="li" direction="row" spacing={1.5}>
      <Box sx={{ color: `${tone}.main`, display: 'flex', pt: 0.25 }}>
        <Icon size={20} role="img" aria-label={words.verdicts[verdict]} />
      </Box>
      <Box sx={{ minWidth: 0 }}>
        <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
        <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
          {text}
        </Typography>
      </Box>
    </Stack>
  );
}

export function Checklist(): ReactElement {
  const query = useGetChecklistQuery();
  const having = (verdict: Finding['verdict']) =>
    query.data?.findings.filter((finding) => finding.verdict === verdict) ?? [];
  const gravest = GRAVEST_FIRST.find((verdict) => having(verdict).length > 0);
  const summary = (
    <Stack direction="row" sx={{ gap: 1.5, alignItems: 'center' }}>
      <Typography variant="h4" component="h2">
        {words.title}
      </Typography>
      {gravest && (
        <ToneChip tone={LOOKS[gravest].tone} label={words.standing[gravest](having(gravest).length)} />
      )}
    </Stack>
  );
  return (
    <Paper component="section" aria-label={words.title} variant="outlined" sx={{ px: { xs: 2, md: 3 } }}>
      {/* The demo can never go live, so there it stays folded. */}
      <Disclosure summary={summary} open={gravest === 'blocks' && !settings.demo} style={{ border: 0 }}>
        <Loaded query={query} skeleton={<Skeleton variant="rounded" height={240} />}>
          {() => (
            <>
              <Box
                component="ul"
                sx={{
                  display: 'grid',
                  gridTemplateColumns: { md: '1fr 1fr' },
                  gap: '16px 32px',
                  p: 0,
                  mt: 0.5,
                  mb: 2.5,
                }}
              >
                {GRAVEST_FIRST.flatMap(having).map((finding) => (
                  <FindingRow key={finding.check} {...finding} />
                ))}
              </Box>
              <Button variant="outlined" loading={query.isFetching} onClick={() => void query.refetch()}>
                {words.again}
              </Button>
            </>
          )}
        </Loaded>
      </Disclosure>
    </Paper>
  );
}
