import { Alert, Box, Link, Paper, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Artisan } from '../../../contract/wire/catalog';
import { Mosaic } from '../../components/Mosaic';
import { Picture } from '../../components/Picture';
import { Prose } from '../../components/Prose';
import { Section } from '../../components/Section';
import { ShopPortrait } from '../../components/ShopPortrait';
import { Stars } from '../../components/Stars';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/t';
import { SellerDetails } from './SellerDetails';

const halves = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gap: { xs: 3, md: 8 },
};

function Figure({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <Typography component="dt" variant="caption" color="textSecondary">
        {name}
      </Typography>
      <Typography component="dd" variant="subtitle1">
        {children}
      </Typography>
    </div>
  );
}

const othersOf = (filter: Record<string, string>): string => `/artisans?${new URLSearchParams(filter)}`;

export function ShopFront({
  artisan,
  ask,
  credentials,
}: {
  artisan: Artisan;
  ask: ReactNode;
  credentials: ReactNode;
}): ReactElement {
  const { name, ownerName, craft, town, state, tagline, since, images, banner, holiday, reviewCount } =
    artisan;
  return (
    <Box sx={{ ...halves, alignItems: 'center' }}>
      {banner ? (
        <Picture
          eager
          file={banner}
          ratio="3 / 2"
          sizes="(min-width: 900px) 640px, 92vw"
          sx={{ borderRadius: 1.5 }}
        />
      ) : (
        images.length > 0 && <Mosaic eager images={images} />
      )}
      <Stack spacing={1.5}>
        <ShopPortrait file={artisan.portrait} size={88} />
        <Link href={othersOf({ craft })} variant="overline" color="error" sx={{ alignSelf: 'start' }}>
          {craft}
        </Link>
        <Typography variant="h1">{name}</Typography>
        <Typography color="textSecondary" sx={{ fontSize: { md: '1.125rem' } }}>
          {tagline}
        </Typography>
        {holiday !== null && <Alert severity="info">{t.product.onHoliday(holiday)}</Alert>}
        {ask}
        <Box
          component="dl"
          sx={{
            m: 0,
            mt: 1.5,
            pt: 2.5,
            display: 'grid',
            gridTemplateColumns: '1fr 1fr',
            gap: 2,
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          <Figure name={t.artisans.owner}>{ownerName}</Figure>
          <Figure name={t.artisans.place}>
            <Link href={othersOf({ state })} color="inherit">
              {town}, {t.state(state)}
            </Link>
          </Figure>
          <Figure name={t.artisans.since}>{date(since)}</Figure>
          <Figure name={t.artisans.rating}>
            {reviewCount > 0 ? <Stars {...artisan} /> : t.artisans.unrated}
          </Figure>
        </Box>
        {credentials}
      </Stack>
    </Box>
  );
}

export function AboutTheShop({ artisan }: { artisan: Artisan }): ReactElement {
  return (
    <Section title={t.artisans.story}>
      <Box sx={{ ...halves, alignItems: 'start', fontSize: '1.1rem' }}>
        {artisan.story && <Prose text={artisan.story} />}
        <Paper variant="outlined" sx={{ p: { xs: 2.5, md: 3 }, pb: { xs: 1.5, md: 2 } }}>
          <SellerDetails artisan={artisan} />
        </Paper>
      </Box>
    </Section>
  );
}
