import { ButtonBase, Stack } from '@mui/material';
import { Suspense, useState, type ReactElement } from 'react';
import { t } from '../lib/i18n/t';
import { frontModule } from '../lib/lazyModule';
import { useEver } from '../lib/useEver';
import { Picture } from './Picture';

const PhotoDialog = frontModule(() => import('./PhotoDialog'));

export function PhotoRow({ images, size = 88 }: { images: string[]; size?: number }): ReactElement | null {
  const [{ at, isOpen }, setShown] = useState({ at: 0, isOpen: false });
  const close = () => setShown({ at, isOpen: false });
  const wasOpen = useEver(isOpen);
  if (images.length === 0) return null;
  const name = t.reviews.photo(at + 1, images.length);
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
      {images.map((file, at) => (
        <ButtonBase
          key={file}
          aria-label={t.reviews.photo(at + 1, images.length)}
          onClick={() => setShown({ at, isOpen: true })}
          sx={{ width: size, maxWidth: 'calc(50% - 4px)', borderRadius: 1 }}
        >
          <Picture file={file} sizes={`${size}px`} />
        </ButtonBase>
      ))}
      <Suspense>{wasOpen && <PhotoDialog file={images[at]} {...{ name, isOpen, close }} />}</Suspense>
    </Stack>
  );
}
