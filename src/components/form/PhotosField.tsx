import { Box, FormHelperText, IconButton, Stack } from '@mui/material';
import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { LIMITS } from '../../../contract/limits';
import { PhotoButton } from '../PhotoButton';
import { Picture } from '../Picture';
import { t } from '../../lib/i18n/inner';

export const filesIn = (typed: string): string[] => typed.split(' ').filter(Boolean);

export function PhotosField({
  send,
  isBusy,
  onBusy,
  most = LIMITS.reviewPictures,
  label = t.reviewing.addPhotos,
}: {
  send(photo: File): Promise<{ file?: string; problem?: string }>;
  isBusy: boolean;
  onBusy(isBusy: boolean): void;
  most?: number;
  label?: string;
}): ReactElement {
  const { getValues } = useFormContext<{ images: string }>();
  const { field, fieldState } = useController<{ images: string }>({ name: 'images' });
  const [problems, setProblems] = useState('');
  const files = filesIn(field.value);

  async function add(photos: File[]): Promise<void> {
    const room = most - files.length;
    const found = photos.length > room ? [t.reviewing.tooManyPhotos(most)] : [];
    onBusy(true);
    for (const photo of photos.slice(0, room)) {
      const { file, problem } = await send(photo);
      if (file) field.onChange(`${getValues('images')} ${file}`);
      else found.push(`${photo.name}: ${problem}${t.fullStop}`);
    }
    setProblems(found.join(' '));
    onBusy(false);
  }

  return (
    <div>
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
        {files.map((file, at) => (
          <Box key={file} sx={{ position: 'relative', width: 72 }}>
            <Picture file={file} sizes="72px" />
            <IconButton
              size="small"
              aria-label={t.reviewing.removePhoto(at + 1)}
              onClick={() => field.onChange(files.filter((other) => other !== file).join(' '))}
              sx={{
                position: 'absolute',
                top: -8,
                right: -8,
                boxShadow: 1,
                '&, &:hover': { bgcolor: 'background.paper' },
              }}
            >
              <X size={16} />
            </IconButton>
          </Box>
        ))}
        {files.length < most && (
          <PhotoButton multiple={most > 1} label={label} isBusy={isBusy} onChoose={add} />
        )}
      </Stack>
      <FormHelperText error role="alert">
        {problems || fieldState.error?.message || ' '}
      </FormHelperText>
    </div>
  );
}
