import { useState } from 'react';
import type { ProductCard, Variant } from '../../../contract/wire/catalog';
import { useUrlState } from '../../lib/url';

export interface Choice {
  variant: Variant | undefined;
  picture: string | undefined;
  choose(variant: Variant): void;
  show(picture: string): void;
}

/** The variant and the picture that a shopper is looking at. It starts on the first variant in stock. */
export function useChoice({ variants, images }: ProductCard): Choice {
  const url = useUrlState();
  const [shown, show] = useState<string>();
  const variant =
    variants.find(({ id }) => id === url.get('variant')) ??
    variants.find(({ stock }) => stock > 0) ??
    variants[0];
  return {
    variant,
    picture: shown ?? variant?.image ?? images[0],
    choose({ id }) {
      url.replace({ variant: id });
      show(undefined);
    },
    show,
  };
}
