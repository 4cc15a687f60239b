// The server runs this, to send the front pages drawn.
import type { EmotionCache } from '@emotion/cache';
import { configureStore } from '@reduxjs/toolkit';
import type { FetchArgs } from '@reduxjs/toolkit/query';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import type { Drawer, Drawing, Read } from '../contract/drawing';
import { ahead } from './api/ahead';
import { answersGiven } from './api/answers';
import { api } from './api/api';
import { catalogApi } from './api/catalog';
import { App } from './app/App';
import { preparePage } from './app/routes/prepare';
import { reducer } from './app/store';
import { makeTheme } from './app/theme/theme';
import { newStyleCache, type Look } from './app/theme/Themed';
import { loadWords } from './lib/i18n/language';
import { settings } from './lib/settings';
import { queryString } from './lib/url';

const askingThrough = (read: Read) => async (request: string | FetchArgs) => {
  const data = await read(
    typeof request === 'string' ? request : `${request.url}?${queryString(request.params ?? {})}`,
  );
  return data === undefined ? { error: { message: 'Not read' } } : { data };
};

/** Emotion keeps the rules of classes and the global ones together, and registers only the first kind. */
function stylesIn({ key, inserted, registered }: EmotionCache): Drawing['styles'] {
  const rules = Object.entries(inserted).map(([id, css]) => ({
    id,
    css: String(css),
    isClass: `${key}-${id}` in registered,
  }));
  const classes = rules.filter(({ isClass }) => isClass);
  return [
    ...rules
      .filter(({ isClass }) => !isClass)
      .map(({ id, css }): [string, string] => [`${key}-global ${id}`, css]),
    [[key, ...classes.map(({ id }) => id)].join(' '), classes.map(({ css }) => css).join('')],
  ];
}

let theme: Look['theme'] | undefined;

export const drawer: Drawer = {
  speak: loadWords,

  async gather(address, read) {
    const store = configureStore({
      reducer,
      middleware: (defaults) =>
        defaults({ thunk: { extraArgument: askingThrough(read) } }).concat(api.middleware),
    });
    const requests = [ahead(catalogApi.endpoints.listCategories, undefined), ...(await preparePage(address))];
    await Promise.all(requests.map((request) => store.dispatch(request)));
    const answers = Object.values(store.getState().api.queries).map((query) => ({
      endpointName: query?.endpointName ?? '',
      arg: query?.originalArgs,
      value: query?.data,
    }));
    // Its timers would keep the store for ten minutes.
    store.dispatch(api.util.resetApiState());
    return answers.every(({ value }) => value !== undefined) ? answers : null;
  },

  draw(address, answers, given) {
    Object.assign(settings, given);
    const store = configureStore({ reducer });
    store.dispatch(answersGiven(answers));
    // With `compat`, Emotion keeps the styles in its cache instead of writing a tag beside each element.
    const cache = Object.assign(newStyleCache(), { compat: true as const });
    theme ??= makeTheme();
    const html = renderToString(
      <StaticRouter location={address}>
        <App store={store} look={{ cache, theme }} />
      </StaticRouter>,
    );
    return { html, styles: stylesIn(cache) };
  },
};
