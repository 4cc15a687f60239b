import { Dialog, IconButton } from '@mui/material';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../lib/i18n/t';
import { Picture } from './Picture';

interface PhotoDialogProps {
  file: string | undefined;
  name: string;
  isOpen: boolean;
  close(): void;
}

export default function PhotoDialog({ file, name, isOpen, close }: PhotoDialogProps): ReactElement {
  return (
    <Dialog open={isOpen} onClose={close} maxWidth="md" slotProps={{ paper: { 'aria-label': name } }}>
      <Picture
        file={file}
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
  );
}
