import type { ReactElement } from 'react';
import { useListRelatedProductsQuery } from '../../api/catalog';
import { Loaded } from '../../components/Loaded';
import { Section } from '../../components/Section';
import { t } from '../../lib/i18n/t';
import { ProductGrid, ProductGridSkeleton } from './ProductGrid';

export function RelatedPieces({ to }: { to: string }): ReactElement | null {
  const related = useListRelatedProductsQuery(to);
  if (related.currentData?.items.length === 0) return null;
  return (
    <Section title={t.product.related}>
      <Loaded gradual query={related} skeleton={<ProductGridSkeleton count={4} />}>
        {({ items }) => <ProductGrid products={items} />}
      </Loaded>
    </Section>
  );
}
