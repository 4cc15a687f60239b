import { Avatar } from '@mui/material';
import type { ReactElement } from 'react';
import type { User } from '../../contract/wire/account';
import { pictureUrl } from '../lib/format';

export function Portrait({
  user: { name, avatar },
  size,
}: {
  user: Pick<User, 'name' | 'avatar'>;
  size: number;
}): ReactElement {
  const [initial] = name;
  return (
    <Avatar
      alt=""
      src={avatar ? pictureUrl(avatar, 160) : undefined}
      sx={{
        typography: 'h3',
        fontSize: size / 2,
        width: size,
        height: size,
        bgcolor: 'primary.main',
        color: 'primary.contrastText',
      }}
    >
      {initial?.toUpperCase()}
    </Avatar>
  );
}
