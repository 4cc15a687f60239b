import { Box, Button } from '@mui/material';
import { CloudOff } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { t } from '../lib/i18n/t';
import { NotFound } from './NotFound';
import { Notice } from './Notice';
import { ProblemButton } from './ProblemButton';

interface LoadedProps<Data> {
  query: {
    currentData?: Data;
    error?: { message?: string; code?: string };
    isFetching: boolean;
    refetch(): unknown;
  };
  skeleton: ReactNode;
  /** For a large part below the fold: it is drawn in slices, between which the page can answer. */
  gradual?: boolean;
  children(data: Data): ReactNode;
}

/** Draws a query's data, or until then its skeleton, or the cause of its failure with a retry. */
export function Loaded<Data>({ query, skeleton, gradual, children }: LoadedProps<Data>): ReactNode {
  const { currentData, error, isFetching } = query;
  const hasData = currentData !== undefined;
  const isDue = useDeferredValue(hasData || !gradual);
  if (hasData && isDue) return children(currentData);
  if (hasData || !error || isFetching) {
    return (
      <Box role="status" aria-busy aria-label={t.loading}>
        {skeleton}
      </Box>
    );
  }
  if (error.code === 'not_found') return <NotFound title={error.message} />;
  return (
    <Notice icon={CloudOff} title={t.errors.notLoaded} text={error.message}>
      <Button variant="outlined" onClick={() => query.refetch()}>
        {t.actions.retry}
      </Button>
      <ProblemButton />
    </Notice>
  );
}
