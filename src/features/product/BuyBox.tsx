import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { LIMITS } from '../../../contract/limits';
import { rupees } from '../../../contract/money';
import type { Product, Variant } from '../../../contract/wire/catalog';
import { Callout } from '../../components/Callout';
import { Labelled } from '../../components/Labelled';
import { PriorPrice } from '../../components/PriorPrice';
import { QuantityStepper } from '../../components/QuantityStepper';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/t';
import { useAuth } from '../auth/useAuth';
import { useCart } from '../cart/useCart';
import { useDraftText } from '../drafts/useDraftText';
import { DeliveryFacts } from './DeliveryFacts';
import { PieceHeading } from './PieceHeading';
import { partsOf } from './price';
import { ShareButtons } from './ShareButtons';
import { VariantPicker } from './VariantPicker';

const FEW = 3;

function Availability({ leadDays, stock }: { leadDays: number | null; stock: number }): ReactElement {
  const counted = stock > FEW ? t.product.inStock : t.product.left(stock);
  return (
    <Typography variant="subtitle2" color={stock > FEW ? 'success' : 'error'}>
      {leadDays ? t.product.leadTime(leadDays) : stock === 0 ? t.product.soldOut : counted}
    </Typography>
  );
}

interface BuyBoxProps {
  product: Product;
  variant: Variant;
  onChoose(variant: Variant): void;
  /** Stands beside the main button. */
  children: ReactNode;
  /** Stands below it, while every option is sold out. */
  whenSoldOut: ReactNode;
  /** The way to ask its maker. */
  ask: ReactNode;
}

export function BuyBox({
  product,
  variant,
  onChoose,
  children,
  whenSoldOut,
  ask,
}: BuyBoxProps): ReactElement {
  const { artisan, personalisation } = product;
  const { onlyWithin } = product.shipping;
  const { gst } = partsOf(product, variant);
  const { status, user } = useAuth();
  const cart = useCart();
  const [wanted, setWanted] = useState<{ quantity: number; refusal?: string }>({ quantity: 1 });
  const [note, setNote] = useDraftText(`note:${product.id}`);
  const [isAdding, setIsAdding] = useState(false);

  const quantity = Math.max(1, Math.min(wanted.quantity, variant.stock));
  const refusal = variant.stock > 1 ? wanted.refusal : undefined;
  const isNoteTooLong = note.trim().length > LIMITS.note;
  const isShown = product.status === 'active' && product.hiddenReason === null;
  const bar =
    (!isShown && t.product.notOnSale) ||
    (product.holiday !== null && t.product.onHoliday(product.holiday)) ||
    (user?.id === artisan.id && t.product.yours);

  function choose(next: Variant): void {
    if (next.id !== variant.id) setWanted({ quantity });
    onChoose(next);
  }

  async function add(): Promise<void> {
    // The button stays enabled meanwhile, so that the drawer can give the focus back to it.
    if (isAdding) return;
    setIsAdding(true);
    if (await cart.add({ productId: product.id, variantId: variant.id, quantity, note })) setNote('');
    setIsAdding(false);
  }

  return (
    <Stack spacing={2.5}>
      <PieceHeading product={product} />
      <div>
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'baseline' }}>
          <Typography variant="h3" component="p">
            {rupees(variant.price)}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {gst > 0 ? t.product.taxIncluded(rupees(gst)) : t.product.noTax}
          </Typography>
        </Stack>
        {variant.cut?.priorPrice && (
          <Box sx={{ mb: 1 }}>
            <PriorPrice cut={variant.cut} variant="body2" />
            <Typography variant="body2" color="textSecondary">
              {t.product.cutThrough(date(variant.cut.lastDay))}
            </Typography>
          </Box>
        )}
        <Availability leadDays={product.leadDays} stock={variant.stock} />
      </div>
      {onlyWithin && (
        <Callout tone="warning" role="note">
          {t.product.onlyWithinWhy(onlyWithin)}
        </Callout>
      )}
      <VariantPicker product={product} chosen={variant} onChoose={choose} />
      {personalisation && (
        <Labelled
          label={t.product.personalise}
          isWrong={isNoteTooLong}
          help={isNoteTooLong ? t.product.noteTooLong(LIMITS.note) : personalisation}
        >
          {(props) => <textarea {...props} value={note} onChange={(event) => setNote(event.target.value)} />}
        </Labelled>
      )}
      {bar ? (
        <Callout tone="info">{bar}</Callout>
      ) : (
        <Stack direction="row" spacing={1}>
          {variant.stock > 1 && (
            <QuantityStepper
              label={t.cart.quantityOf(product.title)}
              value={quantity}
              most={variant.stock}
              key={variant.id}
              keepsRefused
              onChange={(quantity) => setWanted({ quantity })}
              onRefused={(refusal) => setWanted({ quantity, refusal })}
            />
          )}
          <Button
            size="large"
            variant="contained"
            aria-busy={isAdding}
            disabled={variant.stock === 0 || isNoteTooLong || refusal !== undefined || status === 'loading'}
            onClick={() => void add()}
            sx={{ flex: 1, px: 1 }}
          >
            {variant.stock === 0 ? t.product.soldOut : t.product.addToCart}
          </Button>
          {children}
        </Stack>
      )}
      {refusal && <Callout tone="error">{refusal}</Callout>}
      {!bar && product.stock === 0 && whenSoldOut}
      {isShown && ask}
      <div>
        <DeliveryFacts product={product} quantity={quantity} spend={variant.price * quantity} />
        {isShown && <ShareButtons product={product} variant={variant} />}
      </div>
    </Stack>
  );
}
