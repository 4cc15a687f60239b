import { Box, Button, Skeleton, Stack, Typography } from '@mui/material';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Product, Variant } from '../../../contract/wire/catalog';
import { useListPaymentMethodsQuery } from '../../api/payments';
import { FactList } from '../../components/FactList';
import { Passages } from '../../components/Passages';
import { exactly } from '../../components/Sum';
import { dateRange } from '../../lib/format';
import { t } from '../../lib/i18n/t';
import { partsOf, shippingOn } from './price';

interface SaleTermsProps {
  product: Product;
  variant: Variant;
}

function PriceBreakUp({ product, variant }: SaleTermsProps): ReactElement {
  const { taxable, gst, rate } = partsOf(product, variant);
  const shipping = shippingOn(product, variant.price);
  const rows = [
    [t.sale.taxable, exactly(taxable)],
    [t.sale.gst(rate), exactly(gst)],
    [t.totals.shipping, shipping === 0 ? t.totals.free : exactly(shipping)],
    [t.sale.total, exactly(variant.price + shipping)],
  ];
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        maxWidth: 320,
        display: 'grid',
        gridTemplateColumns: '1fr auto',
        gap: '2px 16px',
        fontVariantNumeric: 'tabular-nums',
        '& dd': { m: 0, textAlign: 'right' },
        '& :last-of-type': { fontWeight: 700 },
      }}
    >
      {rows.map(([name, amount]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{amount}</dd>
        </Fragment>
      ))}
    </Box>
  );
}

function WaysToPay({ takesCash }: Pick<Product, 'takesCash'>): ReactNode {
  const { data, isFetching, refetch } = useListPaymentMethodsQuery();
  if (data)
    return data.items
      .filter(({ id }) => takesCash || id !== 'cod')
      .map(({ id }) => t.paymentMethods[id].name)
      .join(' · ');
  if (isFetching) return <Skeleton width={220} />;
  return (
    <>
      {t.errors.notLoaded}{' '}
      <Button size="small" onClick={() => void refetch()}>
        {t.actions.retry}
      </Button>
    </>
  );
}

/** What the consumer rules want a buyer to be told before they buy. */
export function SaleTerms({ product, variant }: SaleTermsProps): ReactElement {
  const { artisan, delivery, shipping } = product;
  const area = shipping.onlyWithin ? t.product.onlyWithin(shipping.onlyWithin) : t.sale.anywhere;
  const arrival = product.stock > 0 ? [t.product.arrives(dateRange(delivery))] : [];
  const journey = [t.product.shipsFrom(artisan.town), area, ...arrival]
    .map((sentence) => sentence + t.fullStop)
    .join(' ');
  return (
    <Stack component="section" spacing={2} sx={{ '&, & p': { typography: 'body2' } }}>
      <Typography variant="h3" component="h2">
        {t.sale.title}
      </Typography>
      <FactList
        facts={[
          [t.shop.price, <PriceBreakUp product={product} variant={variant} />],
          [t.sale.payment, <WaysToPay takesCash={product.takesCash} />],
          [t.sale.delivery, journey],
          [t.sale.cancelling, <Passages body={[t.saleTerms.cancelling]} />],
          [t.sale.returns, <Passages body={[`${t.saleTerms.asking} ${t.saleTerms.grounds}`]} />],
          [
            t.sale.ownReturns,
            product.takesReturns ? product.returnTerms : `${t.sale.noChangeOfMind} ${product.returnTerms}`,
          ],
          [t.sale.refunds, t.saleTerms.refunding],
          [t.sale.exchange, t.saleTerms.exchange],
          [t.sale.warranty, t.saleTerms.warranty],
        ]}
      />
    </Stack>
  );
}
