import { Box, FormControlLabel, Stack, Switch, Typography } from '@mui/material';
import { Fragment, useState, type ReactElement } from 'react';
import { Panel } from '../../components/Panel';
import { ToneChip } from '../../components/StatusChip';
import { problems } from '../../lib/i18n/problems';
import { exactTime } from './exactTime';
import { Json } from './Json';
import type { Moment, Standing, Timeline } from './timeline';

const says = problems.snapshot;

function Chips({ who, inCart }: Partial<Standing>): ReactElement {
  return (
    <>
      {who && <ToneChip tone={who === 'guest' ? 'warning' : 'success'} label={says.who[who]} />}
      {inCart !== undefined && <ToneChip tone="primary" label={says.inCart(inCart)} />}
    </>
  );
}

function Line({ number, at, name, said, isFailure, changed }: Moment): ReactElement {
  return (
    <Stack
      component="span"
      direction="row"
      sx={{
        flex: 1,
        minWidth: 0,
        gap: '2px 12px',
        alignItems: 'center',
        flexWrap: 'wrap',
        typography: 'body2',
      }}
    >
      <Box
        component="span"
        sx={{ width: { xs: 1, sm: 108 }, color: 'text.secondary', fontVariantNumeric: 'tabular-nums' }}
      >
        {exactTime(at)} · {number}
      </Box>
      <Box component="code" sx={{ color: isFailure ? 'error.main' : undefined, overflowWrap: 'anywhere' }}>
        {name}
      </Box>
      <Chips {...changed} />
      {said && <q>{said}</q>}
    </Stack>
  );
}

/** The visit page by page, with what each action did to the session and the cart. */
export function Moments({
  timeline: { first, moments },
  state,
}: {
  timeline: Timeline;
  state: object;
}): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = moments.filter(({ isRoutine }) => showsAll || !isRoutine);
  const toggle = (
    <FormControlLabel
      label={says.showAll(moments.length)}
      control={<Switch checked={showsAll} onChange={(_event, isOn) => setShowsAll(isOn)} />}
    />
  );
  const start = (
    <Stack
      component="span"
      direction="row"
      sx={{ gap: '2px 12px', alignItems: 'center', flexWrap: 'wrap', typography: 'body2' }}
    >
      {says.before}
      <Chips {...first} />
    </Stack>
  );
  return (
    <Panel title={says.timeline} action={toggle}>
      <Box sx={{ '& details > summary': { py: 1 } }}>
        <Json summary={start} label={says.before} data={state} />
        {shown.map((moment, at) => (
          <Fragment key={moment.number}>
            {moment.route !== shown[at - 1]?.route && (
              <Typography
                variant="subtitle2"
                component="h3"
                sx={{ mt: 2, mb: 0.5, overflowWrap: 'anywhere' }}
              >
                {moment.route}
              </Typography>
            )}
            <Json summary={<Line {...moment} />} label={moment.name} data={moment.action} />
          </Fragment>
        ))}
      </Box>
    </Panel>
  );
}
