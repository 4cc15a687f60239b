import { Box, Container, Link, Skeleton, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Product } from '../../../contract/wire/catalog';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { t } from '../../lib/i18n/t';

interface ProductLayoutProps {
  trail: ReactNode;
  gallery: ReactNode;
  buyBox: ReactNode;
  children?: ReactNode;
}

/** The buy box stays in sight beside the gallery and all that follows it. */
export function ProductLayout({ trail, gallery, buyBox, children }: ProductLayoutProps): ReactElement {
  return (
    <>
      <Box sx={{ mt: { xs: -1, md: -2 }, mb: 2, height: 20 }}>{trail}</Box>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 7fr) minmax(0, 4.6fr)' },
          columnGap: 7,
          rowGap: { xs: 3, md: 6 },
          alignItems: 'start',
        }}
      >
        {gallery}
        <Box sx={{ gridRow: { md: 'span 2' }, position: { md: 'sticky' }, top: 128 }}>{buyBox}</Box>
        <Stack spacing={5}>{children}</Stack>
      </Box>
    </>
  );
}

export function Trail({ product }: { product: Product }): ReactElement {
  return (
    <Stack
      component="nav"
      aria-label={t.nav.breadcrumbs}
      direction="row"
      spacing={1}
      sx={{ typography: 'body2', color: 'text.secondary' }}
    >
      <Link href="/shop" color="inherit">
        {t.nav.everything}
      </Link>
      <span aria-hidden>/</span>
      <Link href={`/shop?category=${product.category}`} color="inherit">
        {t.category(product.categoryName)}
      </Link>
    </Stack>
  );
}

export function ProductSkeleton(): ReactElement {
  return (
    <Container sx={{ py: { xs: 3, md: 5 } }}>
      <ProductLayout
        trail={<Skeleton width={160} />}
        gallery={<Skeleton variant="rounded" sx={{ height: 'auto', aspectRatio: '1', ml: { md: 11.5 } }} />}
        buyBox={<PanelSkeletons count={4} height={130} />}
      />
    </Container>
  );
}
