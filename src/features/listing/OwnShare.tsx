import { Paper, Stack, TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { rupees } from '../../../contract/money';
import type { EstimateQuery } from '../../../contract/requests/shops';
import type { Category, Product } from '../../../contract/wire/catalog';
import { useGetEstimateQuery } from '../../api/seller';
import { ShareBar } from '../../components/ShareBar';
import { t } from '../../lib/i18n/t';
import { useSettled } from '../../lib/useSettled';
import { pricesOf, rateOf, type ListingForm } from './listingForm';

const says = t.shares.editor;
const PAUSE = 400;

function Estimated(asked: EstimateQuery): ReactElement {
  const query = useGetEstimateQuery(useSettled(asked, PAUSE));
  // The last figures stay while the next load.
  const estimate = query.error ? undefined : query.data?.estimate;
  const share = estimate && {
    price: estimate.price,
    artisan: estimate.kept,
    marketplace: estimate.commission,
    tax: estimate.gst + estimate.commissionGst,
  };
  return <ShareBar names={says.parts} share={share} query={query} />;
}

interface OwnShareProps {
  hasGstin: boolean;
  categories: Category[];
  saved: Product | undefined;
}

/** The share of the price that is being typed, before anything is saved. */
export function OwnShare({ hasGstin, categories, saved }: OwnShareProps): ReactElement {
  const form = useWatch() as ListingForm;
  const [chosen, choose] = useState<number>();
  const prices = pricesOf(form);
  const price = prices.find((one) => one === chosen) ?? prices[0];
  // A piece that had its category's code follows it into another category.
  const follows = categories.some(
    ({ slug, hsn }) => slug === saved?.category && hsn === saved.hsn && hsn === form.hsn,
  );
  return (
    <Paper component="section" aria-label={says.title} variant="outlined" sx={{ p: 2 }}>
      <Stack spacing={1.5}>
        <Typography variant="overline" color="textSecondary">
          {says.title}
        </Typography>
        {prices.length > 1 && (
          <TextField
            select
            size="small"
            label={says.price}
            value={price}
            onChange={({ target }) => choose(Number(target.value))}
            slotProps={{ select: { native: true } }}
          >
            {prices.map((one) => (
              <option key={one} value={one}>
                {rupees(one)}
              </option>
            ))}
          </TextField>
        )}
        {!!price && form.category && (
          <Estimated
            price={price}
            category={form.category}
            hasGstin={hasGstin}
            hsn={(!follows && form.hsn) || undefined}
            gstRate={form.gstRate ? rateOf(form.gstRate) : undefined}
          />
        )}
        <Typography variant="caption" color="textSecondary">
          {price && form.category ? says.how : says.waiting}
        </Typography>
      </Stack>
    </Paper>
  );
}
