import { Chip, type ChipProps } from '@mui/material';
import type { ReactElement } from 'react';
import type { PieceStanding } from '../../../contract/provenance';
import { provenance } from '../../lib/i18n/provenance';

const TONES: Partial<Record<PieceStanding, ChipProps['color']>> = { in_workshop: 'default', sent: 'success' };

export function StandingChip({ standing }: { standing: PieceStanding }): ReactElement {
  return (
    <Chip
      size="small"
      variant="outlined"
      color={TONES[standing] ?? 'warning'}
      label={provenance.standings[standing]}
    />
  );
}
