import { Box, Link, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { rupees } from '../../contract/money';
import type { Line } from '../../contract/wire/orders';
import { t } from '../lib/i18n/t';
import { Picture } from './Picture';

export type Piece = Pick<
  Line,
  'id' | 'productId' | 'title' | 'variant' | 'image' | 'note' | 'quantity' | 'price'
> & { discount?: number };

interface PieceRowProps {
  piece: Piece;
  onFollow?(): void;
  /** Stands in place of the quantity. */
  children?: ReactNode;
  /** Stands below it. */
  action?: ReactNode;
}

/** One line of a cart or an order. */
export function PieceRow({ piece, onFollow, children, action }: PieceRowProps): ReactElement {
  const { productId, title, variant, image, note, quantity, price, discount = 0 } = piece;
  return (
    <Stack direction="row" spacing={2} sx={{ alignItems: 'start' }}>
      <Picture file={image} sizes="76px" sx={{ width: 76, flexShrink: 0 }} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Stack direction="row" spacing={1.5} sx={{ justifyContent: 'space-between' }}>
          {productId ? (
            <Link
              href={`/product/${productId}`}
              variant="subtitle2"
              color="textPrimary"
              onClick={onFollow}
              sx={{ minWidth: 0 }}
            >
              {title}
            </Link>
          ) : (
            <Typography variant="subtitle2" component="p" sx={{ minWidth: 0 }}>
              {title}
            </Typography>
          )}
          <Typography variant="subtitle2">{rupees(price * quantity)}</Typography>
        </Stack>
        {variant && (
          <Typography variant="body2" color="textSecondary">
            {variant}
          </Typography>
        )}
        {note && (
          <Typography
            variant="body2"
            sx={{ whiteSpace: 'pre-line', my: 0.5, pl: 1, borderLeft: 2, borderColor: 'secondary.main' }}
          >
            {t.cart.note(note)}
          </Typography>
        )}
        {children ??
          (productId && (
            <Typography variant="body2" color="textSecondary">
              {t.cart.times(quantity, rupees(price))}
              {discount > 0 && t.cart.lessCoupon(rupees(discount))}
            </Typography>
          ))}
        {action}
      </Box>
    </Stack>
  );
}
