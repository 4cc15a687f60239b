import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { User } from '../../../contract/wire/account';
import { useUploadImageMutation } from '../../api/images';
import { PhotoButton } from '../../components/PhotoButton';
import { Portrait } from '../../components/Portrait';
import { t } from '../../lib/i18n/inner';
import { useToast } from '../toast/useToast';
import { useProfileChange } from './useProfile';

export function AvatarPicker({ user }: { user: User }): ReactElement {
  const { fail } = useToast();
  const change = useProfileChange();
  const [upload, { isLoading }] = useUploadImageMutation();

  async function choose([photo]: File[]): Promise<void> {
    if (!photo) return;
    const { data, error } = await upload({ photo });
    if (data) await change({ avatar: data.file });
    else fail(error);
  }

  return (
    <Stack direction="row" spacing={2.5} sx={{ alignItems: 'center' }}>
      <Portrait user={user} size={76} />
      <Stack spacing={0.75}>
        <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
          <PhotoButton
            label={user.avatar ? t.profile.changePhoto : t.profile.addPhoto}
            isBusy={isLoading}
            onChoose={choose}
          />
          {user.avatar && (
            <Button size="small" color="inherit" onClick={() => void change({ avatar: null })}>
              {t.actions.remove}
            </Button>
          )}
        </Stack>
        <Typography variant="caption" color="textSecondary">
          {t.profile.photoHelp}
        </Typography>
      </Stack>
    </Stack>
  );
}
