import type { ReactElement } from 'react';
import { ahead, type Needs } from '../api/ahead';
import { artisansApi, useListArtisansQuery } from '../api/artisans';
import { useListPostsQuery } from '../api/journal';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { Section } from '../components/Section';
import { ArtisanGrid, ArtisanGridSkeleton } from '../features/artisans/ArtisanGrid';
import { BareShelves } from '../features/catalog/BareShelves';
import { CategoryGrid } from '../features/catalog/CategoryGrid';
import { Collections } from '../features/catalog/Collections';
import { Hero } from '../features/catalog/Hero';
import { RecentlyViewed } from '../features/catalog/RecentlyViewed';
import { Shelf } from '../features/catalog/Shelf';
import { PostGrid, PostGridSkeleton } from '../features/journal/PostGrid';
import { t } from '../lib/i18n/t';

const seeAll = (href: string) => ({ href, label: t.home.seeAll });

export const needs: Needs = () => [ahead(artisansApi.endpoints.listArtisans, { limit: 6 })];

export default function HomePage(): ReactElement {
  const artisans = useListArtisansQuery({ limit: 6 });
  // The first three are in the hero, so the last come here.
  const makers = artisans.data?.items.filter(({ productCount }) => productCount > 0).slice(-3);
  const posts = useListPostsQuery({ limit: 3 });
  return (
    <Page title={t.home.title}>
      <Hero />
      <BareShelves />
      <RecentlyViewed />
      <CategoryGrid title={t.home.categories} more={seeAll('/categories')} />
      <Shelf title={t.home.newest} more={seeAll('/shop')} query={{ sort: 'newest' }} count={8} />
      {makers?.length !== 0 && (
        <Section title={t.home.makers} more={seeAll('/artisans')}>
          <Loaded query={artisans} skeleton={<ArtisanGridSkeleton count={3} />}>
            {() => <ArtisanGrid artisans={makers ?? []} />}
          </Loaded>
        </Section>
      )}
      <Shelf
        title={t.home.loved}
        more={seeAll('/shop?sort=rating')}
        query={{ sort: 'rating' }}
        count={4}
        only={({ reviewCount }) => reviewCount > 0}
      />
      <Collections of="states" title={t.home.regions} more={seeAll('/categories')} count={6} />
      {posts.data?.total !== 0 && (
        <Section title={t.home.journal} more={seeAll('/blog')}>
          <Loaded query={posts} skeleton={<PostGridSkeleton count={3} />}>
            {({ items }) => <PostGrid posts={items} />}
          </Loaded>
        </Section>
      )}
    </Page>
  );
}
