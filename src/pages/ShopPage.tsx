import { Link } from '@mui/material';
import { Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { ahead, type Needs } from '../api/ahead';
import { catalogApi, useListCategoriesQuery, useListProductsQuery } from '../api/catalog';
import { searchApi } from '../api/search';
import { Loaded } from '../components/Loaded';
import { NothingFound } from '../components/NothingFound';
import { TitledPage } from '../components/Page';
import { Pager } from '../components/Pager';
import { ProductGrid, ProductGridSkeleton } from '../features/catalog/ProductGrid';
import { shopHeading } from '../features/catalog/shopHeading';
import { ShopLayout } from '../features/catalog/ShopLayout';
import { shopQueryOf, useShopQuery } from '../features/catalog/useShopQuery';
import { DidYouMean } from '../features/search/DidYouMean';
import { t } from '../lib/i18n/t';

export const needs: Needs = ({ url }) => {
  const query = shopQueryOf(url);
  return [
    ahead(catalogApi.endpoints.listProducts, query),
    ...(query.q ? [ahead(searchApi.endpoints.getCorrection, query.q)] : []),
  ];
};

export default function ShopPage(): ReactElement {
  const query = useShopQuery();
  const results = useListProductsQuery(query);
  const categories = useListCategoriesQuery().data?.items;
  const { title, lead } = shopHeading(query, categories);
  const ranking = (
    <Link href="/help#ranking" variant="body2" color="textSecondary" underline="always">
      {t.shop.ranking}
    </Link>
  );
  return (
    <TitledPage
      title={query.q ? t.shop.resultsFor(query.q) : title}
      lead={query.q ? <DidYouMean q={query.q} /> : lead}
      action={query.q && ranking}
    >
      <ShopLayout results={results.data} categories={categories} hasFailed={results.isError}>
        <Loaded query={results} skeleton={<ProductGridSkeleton count={12} />}>
          {(page) => (
            <>
              {page.items.length === 0 && <NothingFound icon={Store} says={t.shop} />}
              <ProductGrid opensPage products={page.items} />
              <Pager of={page} />
            </>
          )}
        </Loaded>
      </ShopLayout>
    </TitledPage>
  );
}
