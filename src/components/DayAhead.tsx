import { TextField, type TextFieldProps } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { askedDay, daysAhead } from '../lib/daysAhead';
import { t } from '../lib/i18n/t';

interface DayAheadProps extends Pick<TextFieldProps, 'label' | 'helperText' | 'error' | 'size' | 'sx'> {
  day: string | undefined;
  onChoose(day: string | undefined): void;
}

/** A date field for a day that is kept elsewhere. A year is typed digit by digit, so only a whole day is passed on. */
export function DayAhead({ day, onChoose, error, helperText, ...look }: DayAheadProps): ReactElement {
  const [typed, setTyped] = useState(day ?? '');
  const [followed, setFollowed] = useState(day);
  if (followed !== day) {
    setFollowed(day);
    setTyped(day ?? '');
  }

  function type(next: string): void {
    setTyped(next);
    if (next === '' || askedDay(next)) onChoose(next || undefined);
  }

  const isUnfit = typed !== '' && !askedDay(typed);
  return (
    <TextField
      {...look}
      type="date"
      value={typed}
      onChange={({ target }) => type(target.value)}
      error={isUnfit || error}
      helperText={isUnfit ? t.dates.notADay : helperText}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: daysAhead() }}
    />
  );
}
