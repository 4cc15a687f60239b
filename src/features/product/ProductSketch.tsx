import { Skeleton, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { ProductCard } from '../../../contract/wire/catalog';
import { Page } from '../../components/Page';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { Gallery } from './Gallery';
import { PieceHeading } from './PieceHeading';
import { ProductLayout } from './ProductLayout';
import { useChoice } from './useChoice';

/** As much of a piece's page as its card can tell. Nothing can be bought from it. */
export function ProductSketch({ card }: { card: ProductCard }): ReactElement {
  const { variant, picture, show } = useChoice(card);
  return (
    <Page title={card.title}>
      <ProductLayout
        trail={<Skeleton width={160} />}
        gallery={
          <Gallery product={{ ...card, imageAlts: [] }} shown={picture} seen={card.images[0]} onShow={show} />
        }
        buyBox={
          <Stack spacing={2.5}>
            <PieceHeading product={card} />
            <Typography variant="h3" component="p">
              {rupees(variant?.price ?? card.price)}
            </Typography>
            <PanelSkeletons count={3} height={130} />
          </Stack>
        }
      />
    </Page>
  );
}
