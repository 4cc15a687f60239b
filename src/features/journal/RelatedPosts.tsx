import type { ReactElement } from 'react';
import { useListRelatedPostsQuery } from '../../api/journal';
import { Loaded } from '../../components/Loaded';
import { Section } from '../../components/Section';
import { journal } from '../../lib/i18n/journal';
import { PostGrid, PostGridSkeleton } from './PostGrid';

const COUNT = 3;

export function RelatedPosts({ id }: { id: string }): ReactElement | null {
  const related = useListRelatedPostsQuery({ id, limit: COUNT });
  if (related.currentData?.total === 0) return null;
  return (
    <Section title={journal.related} more={{ href: '/blog', label: journal.all }}>
      <Loaded query={related} skeleton={<PostGridSkeleton count={COUNT} />}>
        {({ items }) => <PostGrid posts={items} />}
      </Loaded>
    </Section>
  );
}
