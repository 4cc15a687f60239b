import { Box, Skeleton, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { PostCard } from '../../../contract/wire/journal';
import { Card, CardLink } from '../../components/Cards';
import { Picture } from '../../components/Picture';
import { journal } from '../../lib/i18n/journal';
import { Byline } from './PostGrid';

const frame = { mb: { xs: 4, md: 6 }, borderRadius: 1.5 };

export function FeaturedPost({ post }: { post: PostCard }): ReactElement {
  return (
    <Card
      sx={{
        ...frame,
        display: 'grid',
        gridTemplateColumns: { md: '1fr 1fr' },
        alignItems: 'center',
        overflow: 'hidden',
        bgcolor: 'background.sunken',
      }}
    >
      <Picture
        eager
        file={post.image}
        ratio="4 / 3"
        sizes="(min-width: 900px) 660px, 92vw"
        sx={{ borderRadius: 0 }}
      />
      <Box sx={{ p: { xs: 2.5, md: 7 }, '& a': { textWrap: 'balance' } }}>
        <Typography variant="overline" color="error">
          {journal.featured} · {post.category}
        </Typography>
        <CardLink href={`/blog/${post.id}`} variant="h2">
          {post.title}
        </CardLink>
        <Typography color="textSecondary" sx={{ my: 1.5, fontSize: { md: '1.125rem' } }}>
          {post.summary}
        </Typography>
        <Byline post={post} />
      </Box>
    </Card>
  );
}

export function FeaturedPostSkeleton(): ReactElement {
  return (
    <Skeleton
      variant="rounded"
      sx={{ ...frame, height: 'auto', aspectRatio: { xs: '3 / 4', md: '8 / 3' } }}
    />
  );
}
