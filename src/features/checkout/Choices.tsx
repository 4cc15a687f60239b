import { Alert, Checkbox, FormControlLabel, Stack, TextField } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { LIMITS } from '../../../contract/limits';
import { DayAhead } from '../../components/DayAhead';
import { t } from '../../lib/i18n/inner';
import type { Checkout } from './useCheckout';

interface TickProps {
  label: string;
  isTicked: boolean;
  onTick(isTicked: boolean): void;
  /** Shown once it is ticked. */
  children: ReactNode;
}

function Tick({ label, isTicked, onTick, children }: TickProps): ReactElement {
  return (
    <div>
      <FormControlLabel
        label={label}
        control={<Checkbox checked={isTicked} onChange={(_event, isTicked) => onTick(isTicked)} />}
      />
      {isTicked && (
        <Stack spacing={1.5} sx={{ my: 1 }}>
          {children}
        </Stack>
      )}
    </div>
  );
}

export function GiftChoice({ checkout: { gift, paymentMethod } }: { checkout: Checkout }): ReactElement {
  return (
    <Tick label={t.gift.choose} isTicked={gift.isGift} onTick={gift.mark}>
      <TextField
        multiline
        minRows={2}
        label={t.gift.note}
        value={gift.note}
        onChange={({ target }) => gift.write(target.value)}
        error={gift.isTooLong}
        helperText={gift.isTooLong ? t.gift.tooLong(LIMITS.giftNote) : t.gift.noteHelp}
      />
      {paymentMethod === 'cod' && <Alert severity="warning">{t.gift.recipientPays}</Alert>}
    </Tick>
  );
}

/** `children` picks the address. */
export function BillingChoice({
  checkout,
  children,
}: {
  checkout: Checkout;
  children: ReactNode;
}): ReactElement {
  return (
    <Tick
      label={t.checkout.billElsewhere}
      isTicked={!!checkout.billingAddress}
      onTick={checkout.billElsewhere}
    >
      <div>{children}</div>
    </Tick>
  );
}

export function NeededBy({ checkout }: { checkout: Checkout }): ReactElement {
  return (
    <DayAhead
      label={t.deadlines.neededBy}
      day={checkout.neededBy}
      onChoose={checkout.chooseNeededBy}
      error={checkout.dateProblem !== undefined}
      helperText={t.deadlines.neededByHelp}
      sx={{ mt: 3, maxWidth: 360 }}
    />
  );
}
