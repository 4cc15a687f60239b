import { Stack, Typography } from '@mui/material';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListFeaturedPostsQuery, useListPostsQuery } from '../api/journal';
import { Loaded } from '../components/Loaded';
import { NothingFound } from '../components/NothingFound';
import { TitledPage } from '../components/Page';
import { Pager } from '../components/Pager';
import { SearchField } from '../components/SearchField';
import { FeaturedPost, FeaturedPostSkeleton } from '../features/journal/FeaturedPost';
import { PostGrid, PostGridSkeleton } from '../features/journal/PostGrid';
import { AllTags, CategoryChips } from '../features/journal/Topics';
import { journal } from '../lib/i18n/journal';
import { useUrlState } from '../lib/url';

export default function JournalPage(): ReactElement {
  const url = useUrlState();
  const filters = { q: url.get('search'), category: url.get('category'), tag: url.get('tag') };
  const isFiltered = Object.values(filters).some(Boolean);
  const posts = useListPostsQuery({ ...filters, page: url.page });
  const featured = useListFeaturedPostsQuery({ limit: 1 }, { skip: isFiltered || url.page > 1 });
  const lead = featured.currentData?.items[0];
  return (
    <TitledPage title={journal.title} lead={journal.lead}>
      <Stack
        direction={{ xs: 'column-reverse', md: 'row' }}
        spacing={2}
        sx={{ mb: 3, justifyContent: 'space-between' }}
      >
        <CategoryChips />
        <SearchField label={journal.search} sx={{ width: { md: 320 }, flexShrink: 0 }} />
      </Stack>
      <Typography role="status" variant="body2" color="textSecondary" sx={{ mb: isFiltered ? 2 : 0 }}>
        {isFiltered && posts.currentData && journal.count(posts.currentData.total)}
      </Typography>
      {lead ? <FeaturedPost post={lead} /> : featured.isLoading && <FeaturedPostSkeleton />}
      <Loaded query={posts} skeleton={<PostGridSkeleton count={6} />}>
        {(page) => (
          <>
            {page.items.length === 0 && <NothingFound icon={BookOpen} says={journal} />}
            <PostGrid posts={page.items.filter(({ id }) => id !== lead?.id)} />
            <Pager of={page} />
          </>
        )}
      </Loaded>
      <AllTags />
    </TitledPage>
  );
}
