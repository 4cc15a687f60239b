import type { ReactElement } from 'react';
import { useGetPostQuery } from '../api/journal';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { Shelf } from '../features/catalog/Shelf';
import { Article } from '../features/journal/Article';
import { LikeButton } from '../features/journal/LikeButton';
import { RelatedPosts } from '../features/journal/RelatedPosts';
import { journal } from '../lib/i18n/journal';
import { t } from '../lib/i18n/t';
import { useIdParam } from '../lib/url';

export default function PostPage(): ReactElement {
  const query = useGetPostQuery(useIdParam());
  const skeleton = (
    <Page title={journal.title} width="md">
      <PanelSkeletons height={360} />
    </Page>
  );
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ post, liked }) => (
        <Page title={post.title}>
          <Article post={post}>
            <LikeButton post={post} liked={liked} />
          </Article>
          {post.artisanId && (
            <Shelf
              title={journal.fromWorkshop}
              more={{ href: `/artisan/${post.artisanId}`, label: t.artisans.visit }}
              query={{ artisan: post.artisanId }}
              count={4}
            />
          )}
          <RelatedPosts id={post.id} />
        </Page>
      )}
    </Loaded>
  );
}
