import { Box, Typography } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { Disclosure } from '../Disclosure';

interface FoldProps {
  says: { title: string; summary: string };
  /** It opens when one of these is refused. */
  holds: string[];
  startsOpen?: boolean;
  children: ReactNode;
}

export function Fold({ says, holds, startsOpen, children }: FoldProps): ReactElement {
  const { errors, submitCount } = useFormState();
  const details = useRef<HTMLDetailsElement>(null);
  const [wasOpen] = useState(startsOpen);
  const hasProblem = holds.some((name) => errors[name]);
  useEffect(() => {
    if (hasProblem && details.current) details.current.open = true;
  }, [hasProblem, submitCount]);

  const summary = (
    <div>
      <Typography variant="h5" component="h2">
        {says.title}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {says.summary}
      </Typography>
    </div>
  );
  return (
    <Disclosure ref={details} open={wasOpen} summary={summary}>
      <Box sx={{ pt: 1 }}>{children}</Box>
    </Disclosure>
  );
}
