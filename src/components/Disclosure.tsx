import { styled } from '@mui/material';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

const Details = styled('details')(({ theme }) => ({
  borderTop: `1px solid ${theme.vars.palette.divider}`,
  outline: 0,
  '& > summary': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: theme.spacing(2),
    paddingBlock: theme.spacing(1.75),
    cursor: 'pointer',
    '&::-webkit-details-marker': { display: 'none' },
  },
  '&[open]': { paddingBottom: theme.spacing(2.5) },
  '&[open] > summary > svg': { rotate: '180deg' },
}));

/** A row that opens. It is the browser's own, so finding in the page reaches what is inside. */
export function Disclosure({
  summary,
  children,
  ...details
}: ComponentProps<'details'> & { summary: ReactNode }): ReactElement {
  return (
    <Details {...details}>
      <summary>
        {summary}
        <ChevronDown size={18} />
      </summary>
      {children}
    </Details>
  );
}
