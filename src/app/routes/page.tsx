import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Needs } from '../../api/ahead';
import { frontModule, lazyModule, type LazyModule } from '../../lib/lazyModule';

interface PageModule {
  default: ComponentType;
  needs?: Needs;
}

const preloads = new Map<ReactNode, () => Promise<PageModule>>();

function elementOf(Screen: LazyModule<object>): ReactElement {
  const element = <Screen />;
  preloads.set(element, Screen.preload);
  return element;
}

export const page = (load: () => Promise<PageModule>): ReactElement => elementOf(lazyModule(load));

export const frontPage = (load: () => Promise<PageModule>): ReactElement => elementOf(frontModule(load));

/** Loads the code of a route's element, if it is a page. */
export const preloadPage = async (element: ReactNode): Promise<PageModule | undefined> =>
  preloads.get(element)?.();
