import { Box, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Report } from '../../../contract/wire/reports';
import { dateAndTime } from '../../lib/format';

/** `ground` is in the reader's words. */
export function ReportNote({
  ground,
  note,
  by,
  at,
}: Pick<Report, 'note' | 'by' | 'at'> & { ground: string }): ReactElement {
  return (
    <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'background.sunken' }}>
      <Typography variant="subtitle2">{ground}</Typography>
      <Typography variant="body2" gutterBottom sx={{ whiteSpace: 'pre-line' }}>
        {note}
      </Typography>
      <Typography variant="caption" color="textSecondary">
        <Link href={`/admin/users/${by.id}`} underline="always">
          {by.name}
        </Link>{' '}
        · {dateAndTime(at)}
      </Typography>
    </Box>
  );
}
