import { CALLERS, newCast } from './cast';
import { Y } from './permissions/columns';
import { TABLE } from './permissions/table';

/** These change the terms that the other rows count on. */
const LAST = ['POST /admin/tax-rates', 'PUT /admin/settings', 'PUT /demo/clock'];

/** The app's own list of routes: changes first, so that the reads meet what those stored. */
export function routesOf({ app }) {
  const rank = ({ name, method }) =>
    method === 'GET' ? 1 : LAST.includes(name) ? 2 + LAST.indexOf(name) : 0;
  return app.apiDefinitions
    .map((route) => ({ ...route, name: `${route.method} ${route.url.replace('/api', '')}` }))
    .sort((a, b) => rank(a) - rank(b));
}

export function isFor({ method, url }, request) {
  const pattern = new RegExp(`^${url.replace(/:\w+/g, '[^/?]+')}(\\?|$)`);
  return request.method === method && pattern.test(request.url);
}

/**
 * Gives a way to play a route's row in the table of permissions, as somebody who may call it. The row's own request,
 * which is right and has real ids, is handed to `instead` with the way to send one; the row goes on with its answer.
 */
export function rowPlayer(market, cast = () => newCast(market)) {
  const { app } = market;
  let people;

  async function playOnce(route, instead) {
    const [expected, call] = TABLE[route.name];
    const caller = CALLERS[expected.includes(Y) ? expected.indexOf(Y) : expected.length - 1];
    const its = (people ??= await cast());
    const { inject } = app;
    const send = (request) => inject.call(app, request);
    let answer;
    app.inject = async (request) =>
      answer || !isFor(route, request) ? send(request) : (answer = await instead(request, send));
    try {
      await call(its[caller], its);
    } catch (error) {
      if (!answer) return { error };
      people = undefined;
    } finally {
      app.inject = inject;
    }
    const isRight = answer && (answer.statusCode < 300 || !expected.includes(Y));
    return isRight ? { answer } : { error: new Error(`${route.name} answered ${answer?.body}`) };
  }

  return async function play(route, instead) {
    const first = await playOnce(route, instead);
    if (first.answer) return first.answer;
    // An earlier request may have left these people unfit for the row, with a shop on holiday or a piece withdrawn.
    people = undefined;
    const { answer, error } = await playOnce(route, instead);
    if (error) throw error;
    return answer;
  };
}

/** A destination for a market's log, which keeps the lines. */
export function capturedLog() {
  const lines = [];
  return { lines, write: (line) => void lines.push(JSON.parse(line)) };
}
