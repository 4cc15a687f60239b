import { styled } from '@mui/material';

/** An input that leaves its border and its focus ring to whatever holds it. */
export const BareInput = styled('input')(({ theme }) => ({
  ...theme.typography.body1,
  minWidth: 0,
  padding: 0,
  border: 0,
  outline: 0,
  background: 'none',
  color: 'inherit',
  appearance: 'none',
  '&::placeholder': { color: theme.vars.palette.text.secondary, opacity: 1 },
}));
