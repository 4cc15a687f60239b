import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Headline } from '../../components/Headline';
import { Page } from '../../components/Page';
import { Passages } from '../../components/Passages';
import { Picture } from '../../components/Picture';
import type { Document } from '../../lib/i18n/chapter';

interface EssayProps {
  text: Document & { headline: string };
  pictures: string[];
  /** Stands before the chapters. */
  opening?: ReactNode;
  children?: ReactNode;
}

const ARCH = { borderRadius: '50% 50% 8px 8px / 37.5% 37.5% 8px 8px', '&:nth-of-type(2)': { mt: 5 } };

const halves = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 5fr) minmax(0, 6fr)' },
  columnGap: 8,
};

export function Chapter({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Box
      component="section"
      sx={{ ...halves, rowGap: 1.5, py: { xs: 3, md: 5 }, borderTop: 1, borderColor: 'divider' }}
    >
      <Typography variant="h3" component="h2">
        {title}
      </Typography>
      {children}
    </Box>
  );
}

/** A page that tells a story: a headline beside pictures, then short chapters. */
export function Essay({ text, pictures, opening, children }: EssayProps): ReactElement {
  return (
    <Page title={text.title} width="lg">
      <Box sx={{ ...halves, rowGap: 3, alignItems: 'center', mb: { xs: 4, md: 8 }, mt: { md: 2 } }}>
        <Stack spacing={2}>
          <Headline {...text} />
        </Stack>
        <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', gap: { xs: 1, md: 2 } }}>
          {pictures.map((file, at) => (
            <Picture key={at} eager file={file} ratio="3 / 4" sizes="260px" sx={ARCH} />
          ))}
        </Box>
      </Box>
      {opening}
      {text.chapters.map(({ id, title, body }) => (
        <Chapter key={id} title={title}>
          <Passages body={body} />
        </Chapter>
      ))}
      {children}
    </Page>
  );
}
