import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { InferType } from 'yup';
import { says } from '../../../contract/requests/messages';
import { benchChanges } from '../../../contract/requests/workbench';
import type { Workbench } from '../../../contract/wire/workbench';
import { BENCH_LIMITS } from '../../../contract/workbench';
import { useChangeBenchMutation } from '../../api/workbench';
import { Submit } from '../../components/form/Form';
import { CountField } from '../../components/form/NumberFields';
import { bench } from '../../lib/i18n/queue';
import { countOf, typedCount } from '../../lib/typed';
import { useStudioVisit } from '../auth/useStudioVisit';
import { useDraft } from '../drafts/useDraft';
import { DaysOffField, WeekdaysField } from './CalendarFields';
import { PlanForm } from './PlanForm';

const { calendar } = bench;
const schema = benchChanges
  .pick(['weekdays', 'daysOff'])
  .shape({ places: typedCount(calendar.places, 1, BENCH_LIMITS.places).required(says.required) });

export function CalendarForm({ workbench }: { workbench: Workbench }): ReactElement {
  const { today, booked, weekdays, daysOff, places } = workbench;
  const [change] = useChangeBenchMutation();
  const draft = useDraft(`workbench:${useStudioVisit().studioId}`, {
    weekdays,
    daysOff,
    places: String(places),
  });

  async function save(typed: InferType<typeof schema>, acceptDelays: boolean): Promise<void> {
    await change({ ...typed, places: countOf(typed.places), acceptDelays }).unwrap();
    draft.drop();
  }

  return (
    <PlanForm {...draft.form} schema={schema} onSave={save}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1fr 1fr' },
          columnGap: 5,
          rowGap: 2.5,
          mb: 2,
        }}
      >
        <WeekdaysField />
        <CountField
          name="places"
          label={calendar.places}
          helperText={calendar.placesHelp}
          sx={{ mt: { md: 3.5 } }}
        />
      </Box>
      <DaysOffField today={today} booked={booked} />
      <Stack direction="row" spacing={2} sx={{ mt: 1, alignItems: 'center' }}>
        <Submit>{bench.save}</Submit>
        <Typography variant="body2" color="textSecondary" role="status">
          {draft.isKept ? calendar.unsaved : daysOff.length > 0 && calendar.taken(daysOff.length)}
        </Typography>
      </Stack>
    </PlanForm>
  );
}
