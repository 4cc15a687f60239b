import createCache, { type EmotionCache } from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, GlobalStyles, useMediaQuery, type Theme } from '@mui/material';
import { ThemeProvider } from '@mui/system';
import { useLayoutEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'react-redux';
import { selectTheme } from '../../features/preferences/preferencesSlice';
import { styleNonce } from '../../lib/settings';
import { showTheme, SYSTEM_IS_DARK } from '../../lib/showTheme';
import { useAppSelector } from '../../lib/storeHooks';
import type { RootState } from '../store';
import { makeTheme } from './theme';

export const newStyleCache = (): EmotionCache => createCache({ key: 'k', nonce: styleNonce });

const pageCache = newStyleCache();
const variables = <GlobalStyles styles={(theme) => theme.generateStyleSheets()} />;

export interface Look {
  cache: EmotionCache;
  theme: Theme;
}

/** The server gives a `look`: it gathers each page's styles, and makes its theme only once. */
export function Themed({ look, children }: { look?: Look; children: ReactNode }): ReactElement {
  const store = useStore<RootState>();
  const chosen = useAppSelector(selectTheme);
  const systems = useMediaQuery(SYSTEM_IS_DARK) ? 'dark' : 'light';
  const mode = chosen === 'system' ? systems : chosen;
  const [both] = useState(() => look?.theme ?? makeTheme());
  // Code that needs a colour itself, such as a chart, reads it from `palette`.
  const theme = useMemo(() => ({ ...both, ...both.colorSchemes[mode] }), [both, mode]);
  // From the store itself: while React takes a page over, `mode` is still the server's.
  useLayoutEffect(() => showTheme(selectTheme(store.getState())), [store, mode]);
  return (
    <CacheProvider value={look?.cache ?? pageCache}>
      <ThemeProvider theme={theme}>
        {variables}
        <CssBaseline enableColorScheme />
        {children}
      </ThemeProvider>
    </CacheProvider>
  );
}
