import { Link, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Post } from '../../../contract/wire/journal';
import { Picture } from '../../components/Picture';
import { Prose } from '../../components/Prose';
import { date } from '../../lib/format';
import { journal } from '../../lib/i18n/journal';
import { TagLinks } from './Topics';

interface ArticleProps {
  post: Pick<Post, 'title' | 'summary' | 'body' | 'category' | 'tags' | 'image' | 'publishedAt'>;
  /** It stands inside a page that has a heading of its own. */
  isPreview?: boolean;
  /** Stands beside the tags. */
  children?: ReactNode;
}

export function Article({ post, isPreview, children }: ArticleProps): ReactElement {
  return (
    <Stack component="article" spacing={2} sx={{ maxWidth: 700, mx: 'auto', fontSize: '1.1rem' }}>
      <Typography variant="overline" color="textSecondary">
        <Link href="/blog" color="inherit">
          {journal.title}
        </Link>
        {post.category && (
          <>
            {' / '}
            <Link href={`/blog?${new URLSearchParams({ category: post.category })}`} color="error">
              {post.category}
            </Link>
          </>
        )}
      </Typography>
      <Typography variant="h2" component={isPreview ? 'h2' : 'h1'}>
        {post.title}
      </Typography>
      <Typography color="textSecondary" sx={{ fontSize: 'inherit' }}>
        {post.summary}
      </Typography>
      <Typography variant="caption" color="textSecondary">
        {date(post.publishedAt)}
      </Typography>
      {post.image && (
        <Picture
          eager
          file={post.image}
          ratio="4 / 3"
          sizes="(min-width: 740px) 700px, 92vw"
          sx={{ mb: 1.5 }}
        />
      )}
      <Prose headings text={post.body} />
      <Stack
        direction="row"
        spacing={2}
        sx={{
          mt: 2,
          pt: 3,
          borderTop: 1,
          borderColor: 'divider',
          justifyContent: 'space-between',
          flexWrap: 'wrap',
        }}
      >
        <TagLinks tags={post.tags.map((name) => ({ name }))} />
        {children}
      </Stack>
    </Stack>
  );
}
