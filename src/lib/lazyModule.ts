import { lazy, type ComponentType, type LazyExoticComponent } from 'react';
import { loadInnerWords } from './i18n/language';
import { reloadIfStale } from './reloadIfStale';

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

export type LazyModule<Props> = LazyExoticComponent<ComponentType<Props>> & {
  preload: Load<Props>;
  /** Preloads on a guess, so a failure is no matter. */
  warm(): void;
};

/** For a module that needs only the words of the front pages. Once preloaded, it draws without suspending. */
export function frontModule<Props extends object>(load: Load<Props>): LazyModule<Props> {
  let loaded: Awaited<ReturnType<Load<Props>>> | undefined;
  const preload = async () => (loaded = await load());
  // A real promise would answer a moment later, and React would show the fallback meanwhile.
  const atOnce = { then: (give: (module: unknown) => void) => give(loaded) } as ReturnType<Load<Props>>;
  return Object.assign(
    lazy(() => (loaded ? atOnce : preload().catch(reloadIfStale))),
    { preload, warm: () => void preload().catch(() => undefined) },
  );
}

export const lazyModule = <Props extends object>(load: Load<Props>): LazyModule<Props> =>
  frontModule(() => loadInnerWords().then(load));
