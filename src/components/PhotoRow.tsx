import { ButtonBase, Dialog, IconButton, Stack } from '@mui/material';
import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Picture } from './Picture';
import { t } from '../lib/i18n/t';

export function PhotoRow({ images, size = 88 }: { images: string[]; size?: number }): ReactElement | null {
  const [{ at, isOpen }, setShown] = useState({ at: 0, isOpen: false });
  const close = () => setShown({ at, isOpen: false });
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
      <Dialog open={isOpen} onClose={close} maxWidth="md" slotProps={{ paper: { 'aria-label': name } }}>
        <Picture
          file={images[at]}
          alt={name}
          sizes="900px"
          ratio="auto"
          sx={{ maxHeight: '85vh', objectFit: 'contain' }}
        />
        <IconButton
          aria-label={t.actions.close}
          onClick={close}
          sx={{ position: 'absolute', top: 8, right: 8, '&, &:hover': { bgcolor: 'background.paper' } }}
        >
          <X size={20} />
        </IconButton>
      </Dialog>
    </Stack>
  );
}
