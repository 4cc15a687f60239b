import { Box, ButtonBase, Link, Stack, Typography } from '@mui/material';
import type { ComponentProps, ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { Analytics } from '../../../contract/wire/studio';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { Picture } from '../../components/Picture';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { FiguresChart, written, type Measure } from './FiguresChart';
import { PeriodPicker } from './PeriodPicker';

const MEASURES: Measure[] = ['sales', 'orders', 'views'];

function Trend({ analytics: { totals, before, days } }: { analytics: Analytics }): ReactElement {
  const url = useUrlState();
  const chosen = MEASURES.find((measure) => measure === url.get('measure')) ?? 'sales';
  return (
    <>
      <Box sx={{ display: 'grid', gridTemplateColumns: '1.3fr 1fr 1fr', gap: 1 }}>
        {MEASURES.map((measure) => (
          <ButtonBase
            key={measure}
            aria-pressed={measure === chosen}
            onClick={() => url.replace({ measure })}
            sx={{
              flexDirection: 'column',
              alignItems: 'start',
              justifyContent: 'start',
              textAlign: 'left',
              p: { xs: 1, sm: 1.5 },
              borderRadius: 1,
              typography: 'caption',
              color: 'text.secondary',
              '&:hover, &[aria-pressed=true]': { bgcolor: 'background.sunken' },
            }}
          >
            {t.figures.measures[measure]}
            <Typography
              component="span"
              variant="h3"
              color="textPrimary"
              sx={{ fontSize: { xs: '1.2rem', sm: '1.7rem' } }}
            >
              {written(measure, totals[measure])}
            </Typography>
            {t.figures.before(written(measure, before[measure]))}
          </ButtonBase>
        ))}
      </Box>
      <FiguresChart days={days} measure={chosen} />
    </>
  );
}

function BestSellers({ pieces }: { pieces: Analytics['bestSellers'] }): ReactElement {
  if (pieces.length === 0) return <Typography color="textSecondary">{t.figures.nothingSold}</Typography>;
  return (
    <Stack component="ol" spacing={2} sx={{ m: 0, p: 0 }}>
      {pieces.map(({ id, title, image, units, sales }) => (
        <Stack key={id} component="li" direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <Picture file={image} sizes="52px" sx={{ width: 52, flexShrink: 0 }} />
          <Box sx={{ minWidth: 0 }}>
            <Link
              href={`/product/${id}`}
              variant="subtitle2"
              color="textPrimary"
              sx={{ display: 'block', py: 0.25 }}
            >
              {title}
            </Link>
            <Typography variant="body2" color="textSecondary">
              {t.figures.sold(units, rupees(sales))}
            </Typography>
          </Box>
        </Stack>
      ))}
    </Stack>
  );
}

/** Draws a query for the period that `usePeriod` gives. */
export function Figures({
  query,
}: Pick<ComponentProps<typeof Loaded<{ analytics: Analytics }>>, 'query'>): ReactElement {
  const pieces = query.currentData?.analytics.bestSellers;
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 320px' },
        gap: 2,
      }}
    >
      <Panel title={t.figures.title} action={<PeriodPicker />}>
        <Loaded query={query} skeleton={<PanelSkeletons count={1} height={376} />}>
          {({ analytics }) => <Trend analytics={analytics} />}
        </Loaded>
        <Typography variant="caption" color="textSecondary">
          {t.figures.method}
        </Typography>
      </Panel>
      <Panel title={t.figures.bestSellers}>
        {pieces ? <BestSellers pieces={pieces} /> : !query.error && <PanelSkeletons count={5} height={52} />}
      </Panel>
    </Box>
  );
}
