import { Box } from '@mui/material';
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
    <Box
      component="span"
      sx={{
        typography: 'h3',
        fontSize: size / 2,
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        overflow: 'hidden',
        borderRadius: '50%',
        lineHeight: 1,
        width: size,
        height: size,
        bgcolor: 'primary.main',
        color: 'primary.contrastText',
        '& img': { objectFit: 'cover' },
      }}
    >
      {avatar ? (
        <img alt="" src={pictureUrl(avatar, 160)} width={size} height={size} />
      ) : (
        initial?.toUpperCase()
      )}
    </Box>
  );
}
