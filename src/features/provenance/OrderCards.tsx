import {
  Alert,
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  Link,
  Stack,
  Typography,
  styled,
} from '@mui/material';
import type { ReactElement } from 'react';
import type { PieceStanding } from '../../../contract/provenance';
import { inGroups, piecePath } from '../../../contract/serials';
import type { LineRecord, Piece } from '../../../contract/wire/provenance';
import { useGetOrderQuery } from '../../api/orders';
import { useListPiecesQuery, useNameReturnedMutation } from '../../api/provenance';
import { Loaded } from '../../components/Loaded';
import { Pager } from '../../components/Pager';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { cards as says } from '../../lib/i18n/recordKeeping';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { useFresh } from '../../lib/useFresh';
import { useToast } from '../toast/useToast';
import { PieceCard } from './PieceCard';
import { RecordButton } from './RecordButton';
import { StandingChip } from './StandingChip';

/** Twelve sheets. */
const IN_PAGE = 96;
const WORTH_PRINTING: PieceStanding[] = ['in_workshop', 'sent', 'maybe_returned'];
const FRESH = { refetchOnMountOrArgChange: true };

/** On paper only the cards are left, and those of all orders run on from sheet to sheet. */
const Group = styled('div')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: theme.spacing(2),
  '& > :not([data-slot])': { width: '100%' },
  '@media print': { display: 'contents', '& > :not([data-slot], [data-group])': { display: 'none' } },
}));

function CameBack({ serial, standing }: Piece): ReactElement {
  const [name, { isLoading }] = useNameReturnedMutation();
  const { report } = useToast();
  return (
    <FormControlLabel
      label={says.cameBack}
      control={
        <Checkbox
          checked={standing === 'returned'}
          disabled={isLoading || standing === 'sent'}
          onChange={(_event, returned) => void report(name({ serial, returned }), says.named)}
        />
      }
    />
  );
}

function Slot({ piece, record, number }: { piece: Piece; record: LineRecord; number: string }): ReactElement {
  return (
    <Box
      data-slot
      sx={{
        containerType: 'inline-size',
        width: { xs: '100%', sm: 420 },
        '@media print': {
          display: WORTH_PRINTING.includes(piece.standing) ? 'inline-block' : 'none',
          width: '92mm',
          height: '68mm',
          mx: '1mm',
          verticalAlign: 'top',
          breakInside: 'avoid',
        },
      }}
    >
      <PieceCard piece={piece} record={record} />
      <Box
        sx={{
          display: 'none',
          displayPrint: 'block',
          color: 'common.black',
          fontSize: '7pt',
          lineHeight: '3.5mm',
          whiteSpace: 'nowrap',
          overflow: 'hidden',
        }}
      >
        {[number, record.variant].filter(Boolean).join(' · ')}
      </Box>
      <Stack
        direction="row"
        sx={{ mt: 1, columnGap: 2, alignItems: 'center', flexWrap: 'wrap', displayPrint: 'none' }}
      >
        <StandingChip standing={piece.standing} />
        <Link href={piecePath(piece.serial)} variant="subtitle2" sx={{ py: 0.5 }}>
          {says.page}
        </Link>
        {record.returned > 0 && record.returned < record.sent && <CameBack {...piece} />}
      </Stack>
    </Box>
  );
}

function LineCards({
  record,
  pieces,
  number,
}: {
  record: LineRecord;
  pieces: Piece[];
  number: string;
}): ReactElement | null {
  const voided = pieces.filter(({ standing }) => standing === 'void');
  const live = pieces.filter((piece) => !voided.includes(piece));
  if (pieces.length === 0) return null;
  return (
    <Group data-group>
      <Stack direction="row" sx={{ columnGap: 2, rowGap: 1, alignItems: 'center', flexWrap: 'wrap' }}>
        <Typography variant="subtitle1" component="h3">
          {[record.title, record.variant].filter(Boolean).join(' · ')}
        </Typography>
        {live.length > 0 && <RecordButton record={record} />}
      </Stack>
      {record.unnamed > 0 && <Alert severity="warning">{says.whichCameBack(record.unnamed)}</Alert>}
      {voided.length > 0 && (
        <Alert severity="warning" role="note">
          {says.voided} <b>{voided.map(({ serial }) => inGroups(serial)).join(', ')}</b>
        </Alert>
      )}
      {live.map((piece) => (
        <Slot key={piece.serial} piece={piece} record={record} number={number} />
      ))}
    </Group>
  );
}

/** Only an order that stands alone on the page turns its own pages. */
export function OrderCards({ orderId, isAlone }: { orderId: string; isAlone: boolean }): ReactElement {
  const { page } = useUrlState();
  const number = useGetOrderQuery(orderId).currentData?.order.number ?? '';
  const query = useFresh(useListPiecesQuery({ orderId, page: isAlone ? page : 1, limit: IN_PAGE }, FRESH));
  return (
    <Loaded query={query} skeleton={<PanelSkeletons count={1} height={400} />}>
      {(pieces) => (
        <Group sx={{ mb: 5 }}>
          <Typography variant="h4" component="h2" sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}>
            {t.orders.number(number)}
          </Typography>
          {pieces.total === 0 && <Typography>{says.noCards}</Typography>}
          {pieces.records.map((record) => (
            <LineCards
              key={record.lineId}
              record={record}
              number={number}
              pieces={pieces.items.filter(({ lineId }) => lineId === record.lineId)}
            />
          ))}
          {isAlone && <Pager of={pieces} />}
          {!isAlone && pieces.total > IN_PAGE && (
            <Button href={`?orders=${orderId}`}>{says.all(pieces.total)}</Button>
          )}
        </Group>
      )}
    </Loaded>
  );
}
