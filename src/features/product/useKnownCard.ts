import { useState } from 'react';
import { useStore } from 'react-redux';
import type { ProductCard } from '../../../contract/wire/catalog';
import { api } from '../../api/api';
import { tag } from '../../api/tags';
import type { RootState } from '../../app/store';

function cardIn(state: RootState, id: string): ProductCard | undefined {
  return api.util
    .selectInvalidatedBy(state, [tag('Product', id)])
    .filter(({ endpointName }) => ['listProducts', 'listRelatedProducts'].includes(endpointName))
    .flatMap(
      ({ queryCacheKey }) =>
        (state.api.queries[queryCacheKey]?.data as { items: ProductCard[] } | undefined)?.items ?? [],
    )
    .find((card) => card.id === id);
}

/** The piece's card, if some list had shown it by the time that its page opened. */
export function useKnownCard(id: string): ProductCard | undefined {
  const store = useStore<RootState>();
  return useState(() => cardIn(store.getState(), id))[0];
}
