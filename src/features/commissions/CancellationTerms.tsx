import { Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { RETURN_DAYS } from '../../../contract/calendar';
import { COMMISSION_DAYS } from '../../../contract/commissions';
import { rupees } from '../../../contract/money';
import type { Commission } from '../../../contract/wire/commissions';
import { commissions } from '../../lib/i18n/commissions';

const says = commissions.terms;

export function CancellationTerms({
  commission: { deposit, balance },
}: {
  commission: Commission;
}): ReactElement {
  const rows = [
    [says.beforeWork, rupees(deposit)],
    [says.duringWork, says.nothing],
    [says.silent(COMMISSION_DAYS.reminder + COMMISSION_DAYS.lapse), says.nothing],
    [says.afterBalance, rupees(balance)],
    [says.byArtisan, says.everything],
  ];
  return (
    <div>
      <Table
        size="small"
        aria-label={says.title}
        sx={{
          mb: 1.5,
          '& th, & td': { px: 0, py: 1 },
          '& tr > :last-child': { pl: 2, whiteSpace: 'nowrap' },
        }}
      >
        <TableHead>
          <TableRow>
            <TableCell>{says.when}</TableCell>
            <TableCell align="right">{says.back}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map(([when, back]) => (
            <TableRow key={when}>
              <TableCell>{when}</TableCell>
              <TableCell align="right" sx={{ fontWeight: 600 }}>
                {back}
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <Typography variant="body2" color="textSecondary">
        {says.deposit(rupees(deposit))} {says.afterShipping(RETURN_DAYS)}
      </Typography>
    </div>
  );
}
