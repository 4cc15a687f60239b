import { Box, type SxProps, type Theme } from '@mui/material';
import type { ReactElement } from 'react';
import { PICTURE_WIDTHS } from '../../contract/pictures';
import { pictureUrl } from '../lib/format';

/** How wide a piece's picture is on its card. */
export const CARD_SIZES = '(min-width: 900px) 310px, 46vw';

interface PictureProps {
  /** The name of an upload, or the path of a picture that is bundled with the client. */
  file: string | null | undefined;
  /** Leave it out where the words beside the picture already say what it is. */
  alt?: string;
  /** How wide it is drawn, as in `<img sizes>`. */
  sizes: string;
  ratio?: string;
  /** For the picture that a page opens on. */
  eager?: boolean;
  sx?: SxProps<Theme> & object;
}

export function Picture({ file, alt = '', sizes, ratio = '1', eager, sx }: PictureProps): ReactElement {
  const bundled = file?.startsWith('/') ? file : undefined;
  return (
    <Box
      component="img"
      loading={eager ? 'eager' : 'lazy'}
      fetchPriority={eager ? 'high' : 'low'}
      sizes={sizes}
      srcSet={bundled ?? PICTURE_WIDTHS.map((width) => `${pictureUrl(file, width)} ${width}w`).join(', ')}
      src={bundled ?? pictureUrl(file, 480)}
      alt={alt}
      sx={{
        display: 'block',
        width: '100%',
        aspectRatio: ratio,
        objectFit: 'cover',
        borderRadius: 1,
        bgcolor: 'background.sunken',
        ...sx,
      }}
    />
  );
}
