import { Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetCorrectionQuery } from '../../api/search';
import { t } from '../../lib/i18n/t';
import { useUrlState } from '../../lib/url';

/** Keeps the filters. The results stand without it, so it says nothing if it fails. */
export function DidYouMean({ q }: { q: string }): ReactNode {
  const url = useUrlState();
  const correction = useGetCorrectionQuery(q).currentData?.correction;
  if (!correction) return null;
  return (
    <Typography component="span" color="textSecondary">
      {t.search.didYouMean.before}
      <Link href={url.linkTo({ q: correction })} underline="always" sx={{ fontWeight: 600 }}>
        {correction}
      </Link>
      {t.search.didYouMean.after}
    </Typography>
  );
}
