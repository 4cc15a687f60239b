import { Stack, Typography } from '@mui/material';
import { BadgeCheck, CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownCredential } from '../../../contract/wire/provenance';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/t';

const says = t.origins.credentials;

function Credential({ kind, craft, holder, checkedOn, lapsedOn }: ShownCredential): ReactElement {
  const isSound = checkedOn !== null && lapsedOn === null;
  const Icon = isSound ? BadgeCheck : CircleHelp;
  const tone = isSound ? 'success' : 'warning';
  return (
    <Stack
      component="li"
      direction="row"
      spacing={1.5}
      sx={{
        p: 2,
        border: 1,
        borderStyle: isSound ? 'solid' : 'dashed',
        borderColor: isSound ? 'divider' : 'warning.main',
        borderRadius: 1,
        bgcolor: 'background.paper',
        '& svg': { color: `${tone}.main`, flexShrink: 0 },
      }}
    >
      <Icon size={24} />
      <div>
        <Typography variant="subtitle1" component="p">
          {says.kinds[kind]}: {craft}
        </Typography>
        <Typography variant="subtitle2" component="p" color={tone}>
          {checkedOn ? says.checked(date(checkedOn)) : says.unchecked}
          {lapsedOn && ` · ${says.lapsed(date(lapsedOn))}`}
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          {says.heldBy(holder)} {says.means[kind]}
        </Typography>
      </div>
    </Stack>
  );
}

export function Credentials({ of = [] }: { of?: ShownCredential[] }): ReactElement | null {
  if (of.length === 0) return null;
  return (
    <Stack component="ul" aria-label={says.title} spacing={1} sx={{ m: 0, p: 0 }}>
      {of.map((credential) => (
        <Credential key={credential.id} {...credential} />
      ))}
    </Stack>
  );
}
