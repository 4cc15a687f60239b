import { IconButton, Stack } from '@mui/material';
import { Minus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { t } from '../lib/i18n/t';
import { BareInput } from './BareInput';

interface QuantityStepperProps {
  label: string;
  value: number;
  most: number;
  size?: 'small' | 'medium';
  /** Leaves a refused number standing, to be corrected. Otherwise the stepper goes back to its value. */
  keepsRefused?: boolean;
  onChange(quantity: number): void;
  /** For a typed number that is no quantity, or more than there is. */
  onRefused(message: string): void;
}

export function QuantityStepper({
  label,
  value,
  most,
  size,
  keepsRefused,
  onChange,
  onRefused,
}: QuantityStepperProps): ReactElement {
  const [typed, setTyped] = useState<string>();

  function step(quantity: number): void {
    setTyped(undefined);
    if (quantity !== value || keepsRefused) onChange(quantity);
  }

  function commit(): void {
    if (typed === undefined) return;
    const quantity = Number(typed);
    const isQuantity = Number.isInteger(quantity) && quantity >= 1;
    if (isQuantity && quantity <= Math.max(most, value)) return step(quantity);
    if (!keepsRefused) setTyped(undefined);
    onRefused(isQuantity ? t.product.left(most) : t.cart.notAQuantity);
  }

  return (
    <Stack
      role="group"
      aria-label={label}
      direction="row"
      sx={{
        alignItems: 'center',
        px: 0.25,
        border: 1,
        borderColor: 'action.disabled',
        borderRadius: 6,
        flexShrink: 0,
      }}
    >
      <IconButton
        size={size}
        aria-label={t.cart.fewer}
        disabled={value <= 1}
        onClick={() => step(Math.min(value - 1, Math.max(most, 1)))}
      >
        <Minus size={18} />
      </IconButton>
      <BareInput
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === 'Enter' && commit()}
        aria-label={t.cart.quantity}
        inputMode="numeric"
        sx={{
          width: 38,
          fontWeight: 600,
          borderRadius: 0.5,
          py: 0.5,
          textAlign: 'center',
          '&:focus': { outline: 2, outlineColor: 'primary.main' },
        }}
      />
      <IconButton
        size={size}
        aria-label={t.cart.more}
        disabled={value >= most}
        onClick={() => step(value + 1)}
      >
        <Plus size={18} />
      </IconButton>
    </Stack>
  );
}
