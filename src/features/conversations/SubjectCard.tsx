import { Box, Link, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { MessageSubject } from '../../../contract/wire/conversations';
import { Picture } from '../../components/Picture';
import { conversations as says } from '../../lib/i18n/conversations';

/** The piece or the order that a message is about. */
export function SubjectCard({ about, href }: { about: MessageSubject; href?: string }): ReactElement {
  const { kind, name, image } = about;
  return (
    <Stack
      direction="row"
      spacing={1.5}
      sx={{
        p: 1,
        alignItems: 'center',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: 'background.paper',
      }}
    >
      <Picture file={image} sizes="48px" sx={{ width: 48, flexShrink: 0 }} />
      <Box sx={{ minWidth: 0, pr: 1 }}>
        <Typography variant="caption" color="textSecondary" component="p">
          {says.about[kind]}
        </Typography>
        <Typography variant="subtitle2" component="p">
          {href ? <Link href={href}>{name}</Link> : name}
        </Typography>
      </Box>
    </Stack>
  );
}
