import { Button, FormHelperText, Stack, TextField } from '@mui/material';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { t } from '../../lib/i18n/inner';
import type { Checkout } from './useCheckout';

const says = t.checkout.coupon;

export function CouponField({ checkout }: { checkout: Checkout }): ReactElement {
  const { couponCode = '', couponProblem, quote, isQuoting, chooseCoupon } = checkout;
  const [typed, setTyped] = useState(couponCode);
  const outcomeId = useId();
  const isSent = couponCode !== '' && typed.trim() === couponCode;
  const isSettled = isSent && !isQuoting;
  const outcome = couponProblem
    ? says.refused(couponProblem)
    : quote?.couponCode
      ? says.applied
      : says.waiting;

  function submit(event: FormEvent): void {
    event.preventDefault();
    chooseCoupon(typed.trim());
  }

  function remove(): void {
    setTyped('');
    chooseCoupon('');
  }

  return (
    <Stack component="form" spacing={0.5} onSubmit={submit}>
      <Stack direction="row" spacing={1}>
        <TextField
          size="small"
          autoComplete="off"
          label={says.label}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          error={isSettled && !!couponProblem}
          slotProps={{ htmlInput: { autoCapitalize: 'characters', 'aria-describedby': outcomeId } }}
        />
        {isSent ? (
          <Button key="remove" onClick={remove} sx={{ flexShrink: 0 }}>
            {t.actions.remove}
          </Button>
        ) : (
          <Button
            type="submit"
            variant="outlined"
            disabled={typed.trim() === couponCode}
            sx={{ flexShrink: 0 }}
          >
            {says.apply}
          </Button>
        )}
      </Stack>
      <FormHelperText id={outcomeId} role="status" error={isSettled && !!couponProblem}>
        {isSettled && outcome}
      </FormHelperText>
    </Stack>
  );
}
