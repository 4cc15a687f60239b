import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { PostCard } from '../../../contract/wire/journal';
import { Card, CardGrid, CardLink, CardSkeletons } from '../../components/Cards';
import { Picture } from '../../components/Picture';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/t';

const COLUMNS = { xs: 1, sm: 2, md: 3 };
const RATIO = '4 / 3';

export function Byline({ post: { publishedAt, likes } }: { post: PostCard }): ReactElement {
  return (
    <Typography variant="caption" color="textSecondary">
      {date(publishedAt)}
      {likes > 0 && ` · ${t.likes(likes)}`}
    </Typography>
  );
}

export function PostGrid({ posts }: { posts: PostCard[] }): ReactElement {
  return (
    <CardGrid columns={COLUMNS}>
      {posts.map((post) => (
        <Card key={post.id}>
          <Picture file={post.image} ratio={RATIO} sizes="(min-width: 900px) 420px, 92vw" />
          <Typography variant="overline" color="textSecondary" sx={{ mt: 1.5, mb: -1 }}>
            {post.category}
          </Typography>
          <CardLink href={`/blog/${post.id}`} variant="h4">
            {post.title}
          </CardLink>
          <Typography variant="body2" color="textSecondary" sx={{ my: 0.75 }}>
            {post.summary}
          </Typography>
          <Byline post={post} />
        </Card>
      ))}
    </CardGrid>
  );
}

export function PostGridSkeleton({ count }: { count: number }): ReactElement {
  return <CardSkeletons columns={COLUMNS} count={count} ratio={RATIO} />;
}
