import { Box, Chip, Paper, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { rupees } from '../../../contract/money';
import type { Maker } from '../../../contract/wire/catalog';
import { Picture } from '../../components/Picture';
import { editor } from '../../lib/i18n/listings';
import { t } from '../../lib/i18n/t';
import { countOf } from '../../lib/typed';
import { pricesOf, type ListingForm } from './listingForm';

function priceOf(form: ListingForm): string {
  const [lowest, next] = pricesOf(form);
  if (!lowest) return '';
  return next ? t.product.from(rupees(lowest)) : rupees(lowest);
}

export function Preview({ maker }: { maker: Maker }): ReactElement {
  const form = useWatch() as ListingForm;
  const { title, description, photos, choices, personalisation } = form;
  const [cover, ...others] = photos;
  const leadDays = form.isMadeToOrder ? countOf(form.leadDays) : 0;
  return (
    <Paper component="section" aria-label={editor.preview.title} variant="outlined" sx={{ p: 2 }}>
      <Stack spacing={1}>
        <Typography variant="overline" color="textSecondary">
          {editor.preview.title}
        </Typography>
        <Picture file={cover?.file} alt={cover?.alt} sizes="340px" />
        {others.length > 0 && (
          <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(5, 1fr)', gap: 0.5 }}>
            {others.map(({ file }) => (
              <Picture key={file} file={file} sizes="64px" />
            ))}
          </Box>
        )}
        <Typography variant="caption" color="textSecondary">
          {[maker.name, maker.craft, maker.town].filter(Boolean).join(' · ')}
        </Typography>
        <Typography variant="h4" component="p" color={title ? undefined : 'textSecondary'}>
          {title || editor.preview.untitled}
        </Typography>
        <Typography variant="subtitle1">{priceOf(form)}</Typography>
        {leadDays > 0 && (
          <Typography variant="subtitle2" color="success">
            {t.product.leadTime(leadDays)}
          </Typography>
        )}
        {choices.map(({ name, values }, at) => (
          <Stack key={at} direction="row" spacing={0.75} sx={{ flexWrap: 'wrap', alignItems: 'center' }}>
            <Typography variant="subtitle2">{name}</Typography>
            {values.map((value) => (
              <Chip key={value} size="small" variant="outlined" label={value} />
            ))}
          </Stack>
        ))}
        {personalisation && <Typography variant="body2">{personalisation}</Typography>}
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{
            whiteSpace: 'pre-line',
            display: '-webkit-box',
            WebkitBoxOrient: 'vertical',
            WebkitLineClamp: 4,
            overflow: 'hidden',
          }}
        >
          {description}
        </Typography>
      </Stack>
    </Paper>
  );
}
