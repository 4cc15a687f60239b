import { Button } from '@mui/material';
import { nanoid } from '@reduxjs/toolkit';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PostForReader } from '../../../contract/wire/journal';
import { messageOf } from '../../api/errors';
import { useLikePostMutation } from '../../api/journal';
import { journal } from '../../lib/i18n/journal';
import { rateLimiter } from '../../lib/rateLimiter';
import { useAppDispatch } from '../../lib/storeHooks';
import { browserNamed } from '../preferences/preferencesSlice';
import { useToast } from '../toast/useToast';

const mayLike = rateLimiter(6, 60_000);

export function LikeButton({ post: { id, likes }, liked }: PostForReader): ReactElement {
  const dispatch = useAppDispatch();
  const toast = useToast();
  const [like, { isLoading }] = useLikePostMutation();

  async function toggle(): Promise<void> {
    // A like and its undoing must not overtake each other.
    if (isLoading) return;
    if (!mayLike(id)) return toast.show(journal.tooFast, 'info');
    dispatch(browserNamed(nanoid()));
    const { error } = await like({ id, liked: !liked });
    if (error) toast.show(messageOf(error), 'error');
  }

  return (
    <Button
      variant="outlined"
      color={liked ? 'error' : 'primary'}
      aria-pressed={liked}
      aria-busy={isLoading}
      startIcon={<Heart size={18} fill={liked ? 'currentColor' : 'none'} />}
      onClick={() => void toggle()}
      sx={{ flexShrink: 0 }}
    >
      {journal.like(likes)}
    </Button>
  );
}
