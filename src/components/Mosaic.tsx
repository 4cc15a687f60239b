import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Picture } from './Picture';

const LAYOUTS = ['1fr / 1fr', '1fr / 1fr 1fr', 'repeat(2, minmax(0, 1fr)) / 2fr 1fr'];

/** Up to three pictures in one frame, which they fill however few they are. */
export function Mosaic({ images, eager }: { images: string[]; eager?: boolean }): ReactElement {
  const shown = images.length > 0 ? images.slice(0, LAYOUTS.length) : [undefined];
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplate: LAYOUTS[shown.length - 1],
        gap: 0.5,
        aspectRatio: '3 / 2',
        borderRadius: 1.5,
        overflow: 'hidden',
        '& > :first-of-type:nth-last-of-type(3)': { gridRow: 'span 2' },
      }}
    >
      {shown.map((file, at) => (
        <Picture
          key={at}
          file={file}
          eager={eager}
          ratio="auto"
          sizes={at === 0 ? '(min-width: 600px) 400px, 60vw' : '(min-width: 600px) 200px, 30vw'}
          sx={{ height: 0, minHeight: '100%', borderRadius: 0 }}
        />
      ))}
    </Box>
  );
}
