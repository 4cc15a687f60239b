import { Alert, Button, Paper, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { LIMITS } from '../../../contract/limits';
import { rupees } from '../../../contract/money';
import { TotalsTable } from '../../components/TotalsTable';
import { t } from '../../lib/i18n/inner';
import { cartTotals } from '../cart/cartTotals';
import { useCart } from '../cart/useCart';
import { CouponField } from './CouponField';
import type { Checkout } from './useCheckout';

export function Summary({ checkout }: { checkout: Checkout }): ReactElement {
  const { address, paymentMethod = 'online', quote, problem, retry, isQuoting, isPlacing } = checkout;
  const cart = useCart();
  const totals = quote ?? cartTotals(cart);
  return (
    <Paper
      component="section"
      aria-label={t.checkout.summary}
      variant="outlined"
      sx={{ p: { xs: 2, md: 3 }, position: { md: 'sticky' }, top: 136 }}
    >
      <Stack spacing={2}>
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
          <Typography variant="h4" component="h2">
            {t.checkout.summary}
          </Typography>
          <Button size="small" onClick={cart.open} sx={{ mr: -1.5 }}>
            {t.checkout.editCart}
          </Button>
        </Stack>
        <CouponField key={cart.earlierChoices?.couponCode} checkout={checkout} />
        <TotalsTable {...totals} />
        {problem && (
          <Alert
            severity="error"
            action={
              retry && (
                <Button size="small" color="inherit" onClick={() => retry()}>
                  {t.actions.retry}
                </Button>
              )
            }
          >
            {checkout.paymentProblem ? t.checkout.cannotPayThus : problem}
          </Alert>
        )}
        {checkout.dateProblem && <Alert severity="error">{checkout.dateProblem}</Alert>}
        <Button
          size="large"
          variant="contained"
          disabled={!quote || isQuoting || checkout.gift.isTooLong || checkout.dateProblem !== undefined}
          loading={isPlacing}
          onClick={() => void checkout.place()}
        >
          {t.checkout.place[paymentMethod](rupees(totals.total))}
        </Button>
        <Typography variant="caption" color="textSecondary" sx={{ textAlign: 'center' }}>
          {checkout.gift.isTooLong
            ? t.gift.tooLong(LIMITS.giftNote)
            : address
              ? t.checkout.reassurance
              : t.checkout.needsAddress}
        </Typography>
      </Stack>
    </Paper>
  );
}
