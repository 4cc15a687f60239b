import { Box, Container, Link, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/t';
import { settings } from '../../lib/settings';
import { Logo } from './Logo';

const columns = () => [
  {
    title: t.footer.explore,
    links: {
      '/shop': t.nav.everything,
      '/categories': t.nav.discover,
      '/artisans': t.nav.artisans,
      '/blog': t.nav.journal,
    },
  },
  {
    title: t.footer.account,
    links: {
      '/account': t.footer.overview,
      '/orders': t.nav.orders,
      '/wishlist': t.nav.wishlist,
      '/addresses': t.nav.addresses,
    },
  },
  {
    title: t.footer.help,
    links: {
      '/help': t.footer.answers,
      '/help#returns': t.footer.returns,
      '/piece': t.footer.lookUp,
      '/contact': t.footer.contact,
      '/contact?topic=grievance': t.footer.complaints,
    },
  },
  {
    title: t.footer.market,
    links: {
      '/about': t.footer.aboutUs,
      '/sustainability': t.footer.sustainability,
      '/start-selling': t.footer.startSelling,
      '/sign-in-artisan': t.session.artisansEntrance,
    },
  },
];

export function Footer(): ReactElement {
  return (
    <Box component="footer" sx={{ mt: 4, py: { xs: 5, md: 7 }, bgcolor: 'background.sunken' }}>
      <Container
        sx={{ display: 'grid', gap: 4, gridTemplateColumns: { xs: '1fr 1fr', md: '2fr repeat(4, 1fr)' } }}
      >
        <Stack
          spacing={1.5}
          sx={{ gridColumn: { xs: '1 / -1', md: 'auto' }, alignItems: 'start', maxWidth: 380 }}
        >
          <Logo />
          <Typography color="textSecondary">{t.footer.about}</Typography>
        </Stack>
        {columns().map(({ title, links }) => (
          <Stack key={title} component="nav" aria-label={title} spacing={1} sx={{ alignItems: 'start' }}>
            <Typography variant="overline" color="textSecondary">
              {title}
            </Typography>
            {Object.entries(links).map(([href, label]) => (
              <Link key={href} href={href} color="textPrimary">
                {label}
              </Link>
            ))}
          </Stack>
        ))}
        <Stack
          direction="row"
          sx={{
            gridColumn: '1 / -1',
            pt: 3,
            columnGap: 3,
            rowGap: 1,
            flexWrap: 'wrap',
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          <Typography variant="caption" color="textSecondary" sx={{ mr: 'auto' }}>
            {settings.operator && t.footer.runBy(settings.operator.name)} {t.footer.prices}
          </Typography>
          <Link href="/terms" variant="caption" color="textPrimary">
            {t.footer.terms}
          </Link>
          <Link href="/privacy" variant="caption" color="textPrimary">
            {t.footer.privacy}
          </Link>
        </Stack>
      </Container>
    </Box>
  );
}
