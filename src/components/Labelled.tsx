import { Box, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';

interface LabelledProps {
  label: string;
  help?: string;
  isWrong?: boolean;
  /** The browser's own `select` or `textarea`, with these props on it. */
  children(props: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }): ReactNode;
}

const control = {
  width: '100%',
  px: 1.5,
  py: 1,
  border: 1,
  borderColor: 'action.disabled',
  borderRadius: 1,
  typography: 'body1',
  color: 'inherit',
  bgcolor: 'background.paper',
  '&:focus': { borderColor: 'primary.main', outline: 1, outlineColor: 'primary.main' },
  '&[aria-invalid=true]': { borderColor: 'error.main', outlineColor: 'error.main' },
};

/** A field for the product page, whose budget has no room for `TextField` and the menus that come with it. */
export function Labelled({ label, help, isWrong, children }: LabelledProps): ReactElement {
  const id = useId();
  const helpId = help && `${id}-help`;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 0.5,
        '& select, & textarea': control,
        '& textarea': { resize: 'vertical', fieldSizing: 'content' },
      }}
    >
      <Typography component="label" htmlFor={id} variant="subtitle2">
        {label}
      </Typography>
      {children({ id, 'aria-describedby': helpId, 'aria-invalid': isWrong })}
      {help && (
        <Typography id={helpId} variant="caption" color={isWrong ? 'error' : 'textSecondary'}>
          {help}
        </Typography>
      )}
    </Box>
  );
}
