import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { ProductCard } from '../../../contract/wire/catalog';
import { Card, CardGrid, CardLink, CardSkeletons } from '../../components/Cards';
import { CARD_SIZES, Picture } from '../../components/Picture';
import { PriorPrice } from '../../components/PriorPrice';
import { Stars } from '../../components/Stars';
import { priceOf, shortDate } from '../../lib/format';
import { t } from '../../lib/i18n/t';
import { WishButton } from './WishButton';

const COLUMNS = { xs: 2, md: 4 };
const onPicture = { position: 'absolute', top: 10, '&, &:hover': { bgcolor: 'background.paper' } };
const tag = { left: 10, px: 1, borderRadius: 2, fontWeight: 600, lineHeight: '24px' };

interface CardOptions {
  /** Drawn at the foot of each card. */
  action?(product: ProductCard): ReactNode;
  /** Marks the pieces as samples, which have no page and cannot be wished for, and says where each leads. */
  sampleLink?(product: ProductCard): string;
}

function PieceCard({
  product,
  action,
  sampleLink,
  eager,
}: CardOptions & { product: ProductCard; eager?: boolean }): ReactElement {
  const { id, title, images, artisan, price, variants, stock, leadDays, delivery } = product;
  const cut = variants.find((variant) => variant.price === price)?.cut;
  const badge =
    (stock === 0 && t.product.soldOut) ||
    (cut?.priorPrice && t.product.reduced) ||
    (leadDays && t.product.madeToOrder);
  const badges = [sampleLink && t.product.sample, badge].filter(Boolean).join(' · ');
  return (
    <Card sx={{ display: 'flex', flexDirection: 'column' }}>
      <Picture eager={eager} file={images[0]} sizes={CARD_SIZES} />
      {badges && (
        <Typography variant="caption" sx={{ ...onPicture, ...tag }}>
          {badges}
        </Typography>
      )}
      <CardLink href={sampleLink?.(product) ?? `/product/${id}`} variant="subtitle1">
        {title}
      </CardLink>
      <Typography variant="body2">{artisan.name}</Typography>
      <Typography variant="caption" color="textSecondary">
        {artisan.craft} · {artisan.town}
      </Typography>
      <Stack direction="row" sx={{ mt: 0.75, columnGap: 1.5, alignItems: 'center', flexWrap: 'wrap' }}>
        <Typography variant="subtitle1">{priceOf(product)}</Typography>
        <Stars {...product} />
      </Stack>
      <PriorPrice cut={cut} variant="caption" />
      {delivery && stock > 0 && (
        <Typography variant="caption" color="textSecondary">
          {t.dates.arrivesByDay(shortDate(delivery.to))}
        </Typography>
      )}
      {!sampleLink && <WishButton product={product} size="small" sx={{ ...onPicture, right: 10, p: 1 }} />}
      {action && <Box sx={{ position: 'relative', mt: 'auto', pt: 1.5 }}>{action(product)}</Box>}
    </Card>
  );
}

export function ProductGrid({
  products,
  opensPage,
  ...options
}: CardOptions & { products: ProductCard[]; opensPage?: boolean }): ReactElement {
  return (
    <CardGrid columns={COLUMNS}>
      {products.map((product, at) => (
        <PieceCard key={product.id} product={product} eager={opensPage && at < COLUMNS.md} {...options} />
      ))}
    </CardGrid>
  );
}

export function ProductGridSkeleton({ count = 8 }: { count?: number }): ReactElement {
  return <CardSkeletons columns={COLUMNS} count={count} />;
}
