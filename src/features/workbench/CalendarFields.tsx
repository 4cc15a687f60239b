import {
  Box,
  FormHelperText,
  IconButton,
  Stack,
  ToggleButton,
  ToggleButtonGroup,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { daysAfter } from '../../../contract/calendar';
import type { Workbench } from '../../../contract/wire/workbench';
import { BENCH_LIMITS, WEEKDAYS, type WorkingWeek } from '../../../contract/workbench';
import { bench } from '../../lib/i18n/queue';
import { Month } from './Month';

const says = bench.calendar;

export function WeekdaysField(): ReactElement {
  const { field, fieldState } = useController<WorkingWeek, 'weekdays'>({ name: 'weekdays' });
  return (
    <div>
      <Typography variant="subtitle2" component="p" sx={{ mb: 1 }}>
        {says.weekdays}
      </Typography>
      <ToggleButtonGroup
        fullWidth
        color="primary"
        aria-label={says.weekdays}
        value={field.value}
        onChange={(_event, weekdays: number[]) => field.onChange(weekdays.toSorted())}
      >
        {WEEKDAYS.map((weekday) => (
          <ToggleButton key={weekday} value={weekday} sx={{ px: 0 }}>
            {says.shortDays[weekday]}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <FormHelperText error role="status">
        {fieldState.error?.message}
      </FormHelperText>
    </div>
  );
}

function monthAfter(today: string, months: number): string {
  const first = new Date(`${today.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function DaysOffField({ today, booked }: Pick<Workbench, 'today' | 'booked'>): ReactElement {
  const { field, fieldState } = useController<WorkingWeek, 'daysOff'>({ name: 'daysOff' });
  const weekdays = useWatch<WorkingWeek, 'weekdays'>({ name: 'weekdays' });
  const [ahead, setAhead] = useState(0);
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'));
  const months = (isWide ? [ahead, ahead + 1] : [ahead]).map((count) => monthAfter(today, count));
  const daysOff = field.value;
  const toggle = (day: string) =>
    field.onChange(daysOff.includes(day) ? daysOff.filter((one) => one !== day) : [...daysOff, day].sort());
  return (
    <div>
      <Stack direction="row" sx={{ mb: 1.5, alignItems: 'center' }}>
        <Box sx={{ flex: 1 }}>
          <Typography variant="subtitle2" component="p">
            {says.daysOff}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {says.daysOffHelp}
          </Typography>
        </Box>
        <IconButton aria-label={says.earlier} disabled={ahead === 0} onClick={() => setAhead(ahead - 1)}>
          <ChevronLeft />
        </IconButton>
        <IconButton
          aria-label={says.later}
          disabled={months.includes(daysAfter(today, BENCH_LIMITS.daysAhead).slice(0, 7))}
          onClick={() => setAhead(ahead + 1)}
        >
          <ChevronRight />
        </IconButton>
      </Stack>
      <Box sx={{ display: 'grid', gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)', gap: 5 }}>
        {months.map((month) => (
          <Month key={month} {...{ month, today, booked, weekdays, daysOff }} onToggle={toggle} />
        ))}
      </Box>
      <FormHelperText error role="status">
        {fieldState.error?.message}
      </FormHelperText>
    </div>
  );
}
