import { alpha, Chip } from '@mui/material';
import type { ReactElement } from 'react';
import type { Status } from '../../contract/parcelMoves';
import { t } from '../lib/i18n/inner';

type Tone = 'warning' | 'primary' | 'success' | 'error';

const TONES: Record<Status, Tone> = {
  pending_payment: 'warning',
  confirmed: 'primary',
  in_making: 'primary',
  shipped: 'primary',
  delivered: 'success',
  return_requested: 'warning',
  returned: 'error',
  returned_to_sender: 'error',
  lost: 'error',
  cancelled: 'error',
};

export function ToneChip({ tone, label }: { tone: Tone; label: string }): ReactElement {
  return (
    <Chip
      size="small"
      label={label}
      sx={{ color: `${tone}.main`, bgcolor: ({ palette }) => alpha(palette[tone].main, 0.11) }}
    />
  );
}

export function StatusChip({ status }: { status: Status }): ReactElement {
  return <ToneChip tone={TONES[status]} label={t.statuses[status]} />;
}
