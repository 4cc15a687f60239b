import type { ComponentProps, ReactElement } from 'react';
import type { ProductQuery } from '../../../contract/requests/catalog';
import type { ProductCard } from '../../../contract/wire/catalog';
import { useListProductsQuery } from '../../api/catalog';
import { Loaded } from '../../components/Loaded';
import { Section } from '../../components/Section';
import { ProductGrid, ProductGridSkeleton } from './ProductGrid';

interface ShelfProps extends Omit<ComponentProps<typeof Section>, 'children'> {
  query: Partial<ProductQuery>;
  count: number;
  only?(product: ProductCard): boolean;
}

/** A titled row of pieces, or nothing if there are none. */
export function Shelf({ query, count, only = () => true, ...section }: ShelfProps): ReactElement | null {
  const pieces = useListProductsQuery({ ...query, inStock: true, limit: count + 1 });
  const shown = pieces.currentData?.items.filter(only).slice(0, count) ?? [];
  if (pieces.currentData && shown.length === 0) return null;
  return (
    <Section {...section}>
      <Loaded gradual query={pieces} skeleton={<ProductGridSkeleton count={count} />}>
        {() => <ProductGrid products={shown} />}
      </Loaded>
    </Section>
  );
}
