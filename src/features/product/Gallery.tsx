import { Box, ButtonBase, Stack } from '@mui/material';
import { ZoomIn } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import type { Product } from '../../../contract/wire/catalog';
import { CARD_SIZES, Picture } from '../../components/Picture';
import { t } from '../../lib/i18n/t';
import { lazyModule } from '../../lib/lazyModule';

interface GalleryProps {
  product: Pick<Product, 'title' | 'images' | 'imageAlts'>;
  shown: string | undefined;
  /** The picture of the card that led here. The browser has it at the card's size, which shows until the large one comes. */
  seen?: string;
  onShow(file: string): void;
}

const Zoomed = lazyModule(() => import('./Zoomed'));

const whole = { objectFit: 'contain', borderRadius: 1.5 } as const;

const lens = {
  position: 'absolute',
  right: 12,
  bottom: 12,
  display: 'flex',
  p: 1.25,
  borderRadius: '50%',
  bgcolor: 'background.paper',
};

export function Gallery({ product, shown, seen, onShow }: GalleryProps): ReactElement {
  const { title, images, imageAlts } = product;
  const [isZoomed, setIsZoomed] = useState(false);
  const alt = imageAlts[images.indexOf(shown ?? '')] || title;
  const wasSeen = shown !== undefined && shown === seen;
  const picture = (
    <Picture
      eager
      file={shown}
      alt={alt}
      sizes="(min-width: 900px) 680px, 92vw"
      sx={{ ...whole, ...(wasSeen && { position: 'absolute', top: 0, bgcolor: 'transparent' }) }}
    />
  );
  return (
    <Stack direction={{ xs: 'column', md: 'row-reverse' }} spacing={1.5}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {shown ? (
          <ButtonBase
            aria-label={t.zoom.open(alt)}
            aria-haspopup="dialog"
            onClick={() => setIsZoomed(true)}
            sx={{ display: 'block', width: '100%', borderRadius: 1.5, cursor: 'zoom-in' }}
          >
            {wasSeen && <Picture eager file={seen} sizes={CARD_SIZES} sx={whole} />}
            {picture}
            <Box component="span" sx={lens}>
              <ZoomIn size={20} />
            </Box>
          </ButtonBase>
        ) : (
          picture
        )}
        {isZoomed && shown && (
          <Suspense>
            <Zoomed product={product} from={shown} onShow={onShow} onClose={() => setIsZoomed(false)} />
          </Suspense>
        )}
      </Box>
      {images.length > 1 && (
        <Stack
          role="group"
          aria-label={t.product.pictures}
          direction={{ xs: 'row', md: 'column' }}
          spacing={1}
          sx={{ flexWrap: { xs: 'wrap', md: 'nowrap' } }}
        >
          {images.map((file, at) => (
            <ButtonBase
              key={file}
              aria-label={t.product.picture(at + 1, images.length)}
              aria-pressed={file === shown}
              onClick={() => onShow(file)}
              sx={{
                width: { xs: 64, md: 80 },
                p: 0.25,
                border: 2,
                borderRadius: 1.5,
                borderColor: file === shown ? 'primary.main' : 'transparent',
              }}
            >
              <Picture file={file} sizes="80px" />
            </ButtonBase>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
