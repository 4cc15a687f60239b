import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactElement } from 'react';
import { rupees, sumOf } from '../../../contract/money';
import type { Analytics } from '../../../contract/wire/studio';
import { date, dateRange, shortDate } from '../../lib/format';
import { t } from '../../lib/i18n/inner';

export type Measure = keyof Analytics['totals'];

const MOST_BARS = 92;
const compact = new Intl.NumberFormat('en-IN', { notation: 'compact', maximumFractionDigits: 1 });

export const written = (measure: Measure, amount: number): string =>
  measure === 'sales' ? rupees(amount) : amount.toLocaleString('en-IN');

/** A bar for each day or, over a long period, for each week. */
export function FiguresChart({ days, measure }: { days: Analytics['days']; measure: Measure }): ReactElement {
  const { palette } = useTheme();
  const span = days.length > MOST_BARS ? 7 : 1;
  const bars = Array.from({ length: Math.ceil(days.length / span) }, (_, at) =>
    days.slice(at * span, (at + 1) * span),
  );
  const lastOf = new Map(bars.map((bar) => [bar[0]?.day ?? '', bar.at(-1)?.day ?? '']));
  const amounts = bars.map((bar) => sumOf(bar, (day) => day[measure]));
  const nameOf = (from: string) =>
    span === 1 ? date(from) : dateRange({ from, to: lastOf.get(from) ?? from });
  const unit = measure === 'sales' ? 100 : 1;
  return (
    <div role="group" aria-label={t.figures.chart(t.figures.measures[measure])}>
      <BarChart
        height={260}
        hideLegend
        borderRadius={3}
        grid={{ horizontal: true }}
        margin={{ left: 0, right: 16, top: 12, bottom: 0 }}
        series={[
          {
            data: amounts,
            label: t.figures.measures[measure],
            color: palette.primary.main,
            valueFormatter: (amount) => written(measure, amount ?? 0),
          },
        ]}
        xAxis={[
          {
            data: [...lastOf.keys()],
            disableTicks: true,
            tickLabelMinGap: 24,
            valueFormatter: (day: string, { location }: { location: string }) =>
              location === 'tick' ? shortDate(day) : nameOf(day),
          },
        ]}
        yAxis={[
          {
            width: 52,
            min: 0,
            max: amounts.some(Boolean) ? undefined : 4 * unit,
            tickNumber: 4,
            tickMinStep: unit,
            disableLine: true,
            disableTicks: true,
            valueFormatter: (amount: number) =>
              (measure === 'sales' ? '₹' : '') + compact.format(amount / unit),
          },
        ]}
      />
    </div>
  );
}
