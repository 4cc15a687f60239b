import { Stack, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { UrlSelect } from '../../components/UrlSelect';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { PERIODS, usePeriod } from './usePeriod';

export function PeriodPicker(): ReactElement {
  const url = useUrlState();
  const period = usePeriod();
  return (
    <Stack direction="row" spacing={1.5} sx={{ flexWrap: 'wrap' }}>
      <UrlSelect
        name="period"
        label={t.figures.period}
        options={PERIODS.map((one) => [one, t.figures.periods[one]])}
        sx={{ width: 168 }}
      />
      {url.get('period') === 'own' &&
        (['from', 'to'] as const).map((end) => (
          <TextField
            key={end}
            type="date"
            size="small"
            label={t.figures[end]}
            defaultValue={period[end]}
            // While a year is being typed, the field passes through 0002, 0020 and 0202.
            onChange={({ target: { value } }) => value.startsWith('20') && url.replace({ [end]: value })}
            slotProps={{ inputLabel: { shrink: true } }}
            sx={{ width: 156 }}
          />
        ))}
    </Stack>
  );
}
