import { Alert, Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Credential } from '../../contract/wire/provenance';
import { date, pictureUrl } from '../lib/format';
import { certificates as says } from '../lib/i18n/recordKeeping';
import { t } from '../lib/i18n/t';
import { FactList } from './FactList';
import { Panel } from './Panel';
import { Picture } from './Picture';

interface CredentialFileProps {
  credential: Omit<Credential, 'scan'>;
  categories?: { slug: string; name: string }[];
  /** Stand above its own. */
  facts?: [string, ReactNode][];
  action: ReactNode;
}

/** A GI tag or an artisan card, as its owner and the staff see it. */
export function CredentialFile({
  credential,
  categories,
  facts = [],
  action,
}: CredentialFileProps): ReactElement {
  const { kind, craft, holder, number, scanLink, category, validUntil, status, reason, lapsedOn } =
    credential;
  const { kinds, lapsed } = t.origins.credentials;
  const covered = categories?.find(({ slug }) => slug === category)?.name ?? category;
  return (
    <Panel title={`${kinds[kind]}: ${craft}`} text={says.statuses[status]} action={action}>
      {reason && (
        <Alert severity="error" role="note">
          {reason}
        </Alert>
      )}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 300px' },
          gap: 3,
          alignItems: 'start',
          overflowWrap: 'anywhere',
        }}
      >
        <FactList
          facts={[
            ...facts,
            [says.holder, holder],
            [says.number[kind], number],
            [says.covers, category ? t.category(covered) : says.everything],
            [says.validUntil, lapsedOn ? lapsed(date(lapsedOn)) : validUntil && date(validUntil)],
          ]}
        />
        {scanLink && (
          <a href={pictureUrl(scanLink, 1600)} target="_blank" rel="noreferrer">
            <Picture
              file={scanLink}
              alt={says.scan}
              sizes="300px"
              ratio="3 / 2"
              sx={{ objectFit: 'contain' }}
            />
          </a>
        )}
      </Box>
    </Panel>
  );
}
