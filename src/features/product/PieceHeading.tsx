import { Link, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { ProductCard } from '../../../contract/wire/catalog';
import { Stars } from '../../components/Stars';

export function PieceHeading({ product }: { product: ProductCard }): ReactElement {
  const { artisan } = product;
  return (
    <Stack spacing={1}>
      <Typography variant="body2" color="textSecondary">
        <Link href={`/artisan/${artisan.id}`} variant="subtitle2" underline="always">
          {artisan.name}
        </Link>{' '}
        · {artisan.craft} · {artisan.town}
      </Typography>
      <Typography variant="h2" component="h1">
        {product.title}
      </Typography>
      <Stars {...product} />
    </Stack>
  );
}
