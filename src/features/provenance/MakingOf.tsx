import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Making } from '../../../contract/wire/provenance';
import { PhotoRow } from '../../components/PhotoRow';
import { Prose } from '../../components/Prose';

export function MakingOf({ title, making }: { title: string; making: Making }): ReactElement | null {
  if (!making.story && making.photos.length === 0) return null;
  return (
    <Stack component="section" aria-label={title} spacing={2}>
      <Typography variant="h3" component="h2">
        {title}
      </Typography>
      <PhotoRow images={making.photos} size={220} />
      {making.story && <Prose text={making.story} />}
    </Stack>
  );
}
