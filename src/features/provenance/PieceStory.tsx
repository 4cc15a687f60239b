import { Alert, AlertTitle, Box, Button, Link, Stack, Typography } from '@mui/material';
import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import { inGroups } from '../../../contract/serials';
import type { PieceRecord, Provenance } from '../../../contract/wire/provenance';
import { FactList } from '../../components/FactList';
import { Notice } from '../../components/Notice';
import { Page } from '../../components/Page';
import { Picture } from '../../components/Picture';
import { date } from '../../lib/format';
import { provenance as says } from '../../lib/i18n/provenance';
import { t } from '../../lib/i18n/t';
import { Credentials } from './Credentials';
import { MakingOf } from './MakingOf';
import { dayOrMonth, placeOf } from './wording';

function Facts({ serial, record }: { serial: string; record: PieceRecord }): ReactElement {
  const { maker, ownerName, materials, madeOn, madeToOrder, sentOn } = record;
  const { facts } = says;
  const when = [madeOn && facts.stated(dayOrMonth(madeOn)), madeToOrder && facts.toOrder].filter(Boolean);
  return (
    <FactList
      facts={[
        [facts.by, [...new Set([ownerName, maker.name])].filter(Boolean).join(', ')],
        [facts.craft, maker.craft],
        [facts.place, placeOf(record)],
        [facts.materials, materials.join(', ')],
        [facts.madeOn, when.join(' · ') || facts.unstated],
        [facts.sentOn, sentOn && date(sentOn)],
        [says.serial, inGroups(serial)],
      ]}
    />
  );
}

const onwards = (
  <>
    <Link href="/piece" variant="subtitle2">
      {says.lookUp.another}
    </Link>
    <Link href="/contact" variant="subtitle2">
      {says.lookUp.doubt}
    </Link>
  </>
);

export function PieceStory({ serial, standing, record, credentials, shopIsOpen }: Provenance): ReactElement {
  if (!record || standing === 'void') {
    return (
      <Page title={says.void.title}>
        <Notice level="h1" icon={Ban} {...says.void}>
          {onwards}
        </Notice>
      </Page>
    );
  }
  const { title, variant, image, maker, amendedOn } = record;
  return (
    <Page title={title} width="lg">
      {standing !== 'sent' && (
        <Alert severity={standing === 'in_workshop' ? 'info' : 'warning'} role="note" sx={{ mb: 3 }}>
          <AlertTitle>{says.standings[standing]}</AlertTitle>
          {says.warnings[standing]}
        </Alert>
      )}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: {
            xs: 'minmax(0, 1fr)',
            md: image ? 'minmax(0, 5fr) minmax(0, 7fr)' : 'minmax(0, 720px)',
          },
          justifyContent: 'center',
          alignItems: 'start',
          gap: { xs: 3, md: 7 },
          overflowWrap: 'anywhere',
        }}
      >
        {image && (
          <Box component="figure" sx={{ m: 0, position: { md: 'sticky' }, top: 128 }}>
            <Picture eager file={image} sizes="(min-width: 900px) 460px, 92vw" sx={{ borderRadius: 1.5 }} />
            <Typography component="figcaption" variant="caption" color="textSecondary" sx={{ mt: 1 }}>
              {says.listingPhoto}
            </Typography>
          </Box>
        )}
        <Stack spacing={5}>
          <Stack spacing={2}>
            <div>
              <Typography variant="overline" color="error">
                {says.name}
              </Typography>
              <Typography variant="h2" component="h1">
                {title}
              </Typography>
              <Typography color="textSecondary">{variant}</Typography>
            </div>
            <Facts serial={serial} record={record} />
            <Credentials of={credentials} />
          </Stack>
          <MakingOf title={says.ownMaking} making={record} />
          <MakingOf title={t.origins.usualMaking} making={record.usualMaking} />
          <Stack spacing={2} sx={{ pt: 3, borderTop: 1, borderColor: 'divider' }}>
            <Typography variant="body2" color="textSecondary">
              {says.source} {amendedOn && says.amended(date(amendedOn))}
            </Typography>
            <Stack direction="row" sx={{ columnGap: 3, rowGap: 2, alignItems: 'center', flexWrap: 'wrap' }}>
              {shopIsOpen && (
                <Button variant="contained" href={`/artisan/${maker.id}`}>
                  {t.artisans.visit}
                </Button>
              )}
              {onwards}
            </Stack>
          </Stack>
        </Stack>
      </Box>
    </Page>
  );
}
