import { Alert, Box, Link, Rating, Stack, Typography } from '@mui/material';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Reportable } from '../../../contract/moderation';
import type { Case } from '../../../contract/wire/reports';
import { LIVE } from '../../api/orders';
import {
  useDismissReportsMutation,
  useHideReportedMutation,
  useListCasesQuery,
  useRestoreReportedMutation,
} from '../../api/reports';
import { PagedList } from '../../components/PagedList';
import { Panel } from '../../components/Panel';
import { Picture } from '../../components/Picture';
import { pictureUrl } from '../../lib/format';
import { admin } from '../../lib/i18n/admin';
import { cases as says } from '../../lib/i18n/adminPeople';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { ActButton, ReasonButton } from './Acts';
import { ReportNote } from './ReportNote';

function Verdict({ of, id, hiddenReason }: Case): ReactElement {
  const [hide] = useHideReportedMutation();
  const [restore] = useRestoreReportedMutation();
  const [dismiss] = useDismissReportsMutation();
  if (hiddenReason !== null)
    return <ActButton label={says.restore} done={says.restored} act={() => restore({ of, id })} />;
  return (
    <Stack direction="row" spacing={1}>
      <ReasonButton
        name={`hide:${id}`}
        label={says.hide}
        title={says.hideTitle[of]}
        lead={says.hideHelp[of]}
        done={says.hidden}
        act={({ reason }) => hide({ of, id, reason })}
      />
      <ActButton
        label={says.dismiss}
        done={says.dismissed}
        ask={{
          question: says.dismissQuestion,
          consequence: says.dismissHelp,
          destructive: false,
          decline: admin.goBack,
        }}
        act={() => dismiss({ of, id })}
      />
    </Stack>
  );
}

function CaseFile(file: Case): ReactElement {
  const { of, piece, owner, text, images, rating, hiddenReason, reports } = file;
  return (
    <Panel
      title={piece.title}
      text={hiddenReason === null ? says.open(reports.length) : says.offPage}
      action={<Verdict {...file} />}
    >
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
          gap: 3,
        }}
      >
        <Stack spacing={1.5}>
          <Typography variant="body2" color="textSecondary">
            {says.by[of]}{' '}
            <Link href={`/admin/users/${owner.id}`} underline="always">
              {owner.name}
            </Link>
            {' · '}
            <Link href={`/product/${piece.id}`} underline="always">
              {says.seePiece}
            </Link>
          </Typography>
          {rating && <Rating readOnly size="small" value={rating} getLabelText={t.reviews.stars} />}
          <Typography sx={{ whiteSpace: 'pre-line' }}>{text}</Typography>
          <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
            {images.map((image, at) => (
              <a key={image} href={pictureUrl(image, 1600)} target="_blank" rel="noreferrer">
                <Picture file={image} alt={says.picture(at + 1)} sizes="88px" sx={{ width: 88 }} />
              </a>
            ))}
          </Stack>
        </Stack>
        <Stack spacing={1}>
          {hiddenReason !== null && (
            <Alert severity="error" role="note">
              {says.hiddenFor(hiddenReason)}
            </Alert>
          )}
          {reports.map(({ id, ground, note, by, at }) => (
            <ReportNote key={id} ground={t.reporting.grounds[ground]} note={note} by={by} at={at} />
          ))}
        </Stack>
      </Box>
    </Panel>
  );
}

export function Cases({ of, hidden }: { of: Reportable; hidden: boolean }): ReactElement {
  const query = useListCasesQuery({ of, hidden, page: useUrlState().page, limit: 10 }, LIVE);
  return (
    <PagedList query={query} rowHeight={240} none={{ icon: Flag, ...(hidden ? says.noneHidden : says.none) }}>
      {(files) => (
        <Stack spacing={2}>
          {files.map((file) => (
            <CaseFile key={file.id} {...file} />
          ))}
        </Stack>
      )}
    </PagedList>
  );
}
