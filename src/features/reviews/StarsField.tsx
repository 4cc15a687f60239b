import { FormHelperText, Rating, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { t } from '../../lib/i18n/inner';

export function StarsField(): ReactElement {
  const { field, fieldState } = useController<Record<string, string>>({ name: 'rating' });
  const { value, onChange, ref } = field;
  const stars = Number(value);
  return (
    <div role="radiogroup" aria-label={t.reviewing.yourRating}>
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        <Rating
          ref={(stars) => ref(stars?.querySelector('input'))}
          value={stars || null}
          getLabelText={t.reviews.stars}
          emptyLabelText={t.reviews.noStars}
          onChange={(_event, next) => next && onChange(String(next))}
          sx={{ fontSize: 38 }}
        />
        <Typography color="textSecondary">{t.reviewing.verdicts[stars - 1]}</Typography>
      </Stack>
      <FormHelperText error role="alert">
        {fieldState.error?.message ?? ' '}
      </FormHelperText>
    </div>
  );
}
