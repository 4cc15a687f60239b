import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { portionOf, unitsIn, worthOf } from '../../../contract/refunds';
import type { Units } from '../../../contract/wire/claims';
import type { Parcel } from '../../../contract/wire/orders';
import { t } from '../../lib/i18n/t';
import { lineName } from '../../lib/pieces';
import { Field } from './Field';

const fieldOf = (lineId: string): string => `units_${lineId}`;

/** A parcel with one piece left starts with it chosen. */
export function blankUnits({ stages, left: { lines } }: Parcel): Record<string, string> {
  const isSole = stages !== null || (lines.length === 1 && lines[0]?.quantity === 1);
  return Object.fromEntries(lines.map(({ lineId }) => [fieldOf(lineId), isSole ? '1' : '0']));
}

export const unitsChosen = (typed: Record<string, unknown>, { left }: Parcel): Units =>
  left.lines
    .map(({ lineId }) => ({ lineId, quantity: Number(typed[fieldOf(lineId)] ?? 0) }))
    .filter(({ quantity }) => quantity > 0);

/** What the pieces chosen in the enclosing `Form` were paid for. */
export const useChosenWorth = (parcel: Parcel): number =>
  worthOf(
    parcel.lines,
    portionOf(parcel.left),
    portionOf({ lines: unitsChosen(useWatch(), parcel), shipping: 0 }),
  );

/** For each line, how many of the pieces that are left. */
export function UnitsFields({ parcel }: { parcel: Parcel }): ReactElement[] {
  return parcel.lines.flatMap((line) => {
    const { id } = line;
    const most = unitsIn(parcel.left.lines, id);
    const name = lineName(line);
    if (most === 0) return [];
    return (
      <Stack
        key={id}
        direction="row"
        spacing={2}
        sx={{ mb: 1, justifyContent: 'space-between', alignItems: 'center' }}
      >
        <Typography variant="subtitle2">{name}</Typography>
        <Field
          select
          size="small"
          name={fieldOf(id)}
          label={t.cart.quantity}
          helperText=""
          slotProps={{ select: { native: true }, htmlInput: { 'aria-label': t.cart.quantityOf(name) } }}
          sx={{ width: 104, flexShrink: 0 }}
        >
          {Array.from({ length: most + 1 }, (_, units) => (
            <option key={units}>{units}</option>
          ))}
        </Field>
      </Stack>
    );
  });
}
