import { Paper, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Step } from '../../../contract/commissions';
import type { Side } from '../../../contract/conversations';
import { rupees } from '../../../contract/money';
import type { Commission } from '../../../contract/wire/commissions';
import { Disclosure } from '../../components/Disclosure';
import { PhotoRow } from '../../components/PhotoRow';
import { date } from '../../lib/format';
import { commissions as says } from '../../lib/i18n/commissions';
import { ArtisanActs, ShopperActs } from './Acts';
import { Brief, StepChip } from './Brief';
import { CancellationTerms } from './CancellationTerms';
import { Price } from './Price';

/** How many parts of the path lie behind a step. */
const DONE: Partial<Record<Step, number>> = {
  deposit_due: 0,
  waiting: 1,
  making: 1,
  shown: 2,
  balance_due: 3,
  to_ship: 4,
  shipped: 4,
  delivered: 5,
};

function Path({ done }: { done: number }): ReactElement {
  return (
    <Stack component="ol" direction="row" spacing={0.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {says.path.map((name, at) => (
        <Typography
          key={name}
          component="li"
          aria-current={at === done && 'step'}
          color={at === done ? 'textPrimary' : 'textSecondary'}
          sx={{
            flex: 1,
            pt: 0.5,
            fontSize: '0.75rem',
            fontWeight: at === done ? 600 : undefined,
            borderTop: 4,
            borderColor: at < done ? 'primary.main' : at === done ? 'secondary.main' : 'divider',
          }}
        >
          {name}
        </Typography>
      ))}
    </Stack>
  );
}

function whatNext({ step, validUntil, lapsesAt, readyBy }: Commission, side: Side): string | undefined {
  const sentences: Partial<Record<Step, (day: string) => string>> = says.next[side];
  return sentences[step]?.(date(step === 'quoted' ? validUntil : (lapsesAt ?? readyBy)));
}

export function CommissionCard({ commission, side }: { commission: Commission; side: Side }): ReactElement {
  const { title, step, price, shipping, photos } = commission;
  const done = DONE[step];
  const next = whatNext(commission, side);
  const Acts = side === 'shopper' ? ShopperActs : ArtisanActs;
  return (
    <Paper component="section" aria-label={title} variant="outlined" sx={{ p: 2, pb: 0 }}>
      <Stack spacing={2}>
        <div>
          <Stack direction="row" sx={{ mb: 1, alignItems: 'center', justifyContent: 'space-between' }}>
            <StepChip step={step} />
            <Typography variant="subtitle1" component="p">
              {rupees(price + shipping)}
            </Typography>
          </Stack>
          <Typography variant="h5" component="h2" sx={{ overflowWrap: 'anywhere' }}>
            {title}
          </Typography>
        </div>
        {done !== undefined && <Path done={done} />}
        {step === 'shown' && <PhotoRow images={photos} />}
        {next && <Typography variant="body2">{next}</Typography>}
        <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
          <Acts commission={commission} />
        </Stack>
        <Disclosure
          summary={
            <Typography variant="subtitle2" component="span">
              {says.details}
            </Typography>
          }
        >
          <Stack spacing={2} sx={{ typography: 'body2' }}>
            <Brief commission={commission} />
            <Price commission={commission} />
            {side === 'shopper' && (
              <div>
                <Typography variant="subtitle2" component="h3">
                  {says.terms.title}
                </Typography>
                <CancellationTerms commission={commission} />
              </div>
            )}
          </Stack>
        </Disclosure>
      </Stack>
    </Paper>
  );
}
