import { alpha, Box, ButtonBase, styled, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { daysAfter } from '../../../contract/calendar';
import type { Workbench } from '../../../contract/wire/workbench';
import { BENCH_LIMITS, weekdayOf, WEEKDAYS, type WorkingWeek } from '../../../contract/workbench';
import { date } from '../../lib/format';
import { bench } from '../../lib/i18n/queue';
import { t } from '../../lib/i18n/t';

const says = bench.calendar;

const DayButton = styled(ButtonBase)(({ theme: { palette, shape, typography } }) => ({
  ...typography.subtitle2,
  flexDirection: 'column',
  justifyContent: 'start',
  minHeight: 52,
  paddingTop: 6,
  border: `1px solid ${palette.divider}`,
  borderRadius: shape.borderRadius,
  '& small': { ...typography.caption, fontSize: 11, lineHeight: 1.4, whiteSpace: 'nowrap' },
  '&:hover': { borderColor: palette.primary.main },
  '&[data-booked=true]': { color: palette.primary.main, backgroundColor: alpha(palette.primary.main, 0.11) },
  '&[aria-pressed=true]': { color: palette.secondary.contrastText, backgroundColor: palette.secondary.main },
  '&:disabled': { color: palette.text.disabled, backgroundColor: 'transparent', borderColor: 'transparent' },
  '&[aria-current=date]': { borderColor: palette.text.primary },
}));

interface MonthProps extends Pick<Workbench, 'today' | 'booked'>, WorkingWeek {
  /** `2027-01` */
  month: string;
  onToggle(day: string): void;
}

export function Month({ month, today, booked, weekdays, daysOff, onToggle }: MonthProps): ReactElement {
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, at) => daysAfter(first, at)).filter((day) =>
    day.startsWith(month),
  );
  const furthest = daysAfter(today, BENCH_LIMITS.daysAhead);

  function dayButton(day: string): ReactElement {
    const orders = booked.find((one) => one.day === day)?.orders ?? [];
    const isOpen = day >= today && day <= furthest;
    const [isRest, isOff] = [!weekdays.includes(weekdayOf(day)), daysOff.includes(day)];
    const note =
      isOpen &&
      ((isRest && says.rest) || (isOff && says.off) || (orders.length > 0 && says.orders(orders.length)));
    return (
      <DayButton
        key={day}
        disabled={!isOpen || isRest}
        aria-pressed={isOff}
        aria-current={day === today ? 'date' : undefined}
        title={[date(day), ...orders].join(', ')}
        data-booked={orders.length > 0}
        onClick={() => onToggle(day)}
        sx={day === first ? { gridColumnStart: WEEKDAYS.indexOf(weekdayOf(day)) + 1 } : undefined}
      >
        {Number(day.slice(8))} <small>{note}</small>
      </DayButton>
    );
  }

  return (
    <div role="group" aria-label={t.monthName(month)}>
      <Typography variant="subtitle1" component="p" sx={{ mb: 1, textAlign: 'center' }}>
        {t.monthName(month)}
      </Typography>
      <Box
        sx={{ display: 'grid', gridTemplateColumns: 'repeat(7, minmax(0, 1fr))', gap: { xs: 0.25, sm: 0.5 } }}
      >
        {WEEKDAYS.map((weekday) => (
          <Typography
            key={weekday}
            aria-hidden
            variant="caption"
            color="textSecondary"
            sx={{ textAlign: 'center' }}
          >
            {says.shortDays[weekday]}
          </Typography>
        ))}
        {days.map(dayButton)}
      </Box>
    </div>
  );
}
