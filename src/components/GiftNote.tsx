import { Box } from '@mui/material';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Order } from '../../contract/wire/orders';
import { t } from '../lib/i18n/inner';

/** Nothing, unless the order is a gift. It takes its colour from its place, so that it prints. */
export function GiftNote({ order: { giftNote } }: { order: Pick<Order, 'giftNote'> }): ReactNode {
  if (giftNote === null) return null;
  return (
    <Box
      sx={{ display: 'flex', gap: 1.5, p: 1.5, border: '1px dashed', borderRadius: 1, breakInside: 'avoid' }}
    >
      <Gift size={20} />
      <Box sx={{ flex: 1, minWidth: 0, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        <Box sx={{ typography: 'subtitle2' }}>{giftNote ? t.gift.withNote : t.gift.withoutNote}</Box>
        {giftNote}
      </Box>
    </Box>
  );
}
