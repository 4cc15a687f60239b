/** The classes of which an element or an ancestor needs one, to match. Undefined where that is not plain to see. */
function leadingClasses(selector) {
  if (/[+~\\]/.test(selector)) return undefined;
  const classes = selector.split(',').map((part) => /^\s*\.([\w-]+)/.exec(part)?.[1]);
  return classes.includes(undefined) ? undefined : classes;
}

/**
 * For each computed style, jsdom tries every rule of every sheet, and MUI writes thousands. Nearly all of those begin
 * with a class, which rules them out far sooner than jsdom's matcher does. The styles come out the same.
 */
export function quickenStyles({ document, getComputedStyle }) {
  // The first computed style makes the matcher.
  getComputedStyle(document.body);
  const inner =
    document[Object.getOwnPropertySymbols(document).find(({ description }) => description === 'impl')];
  const matcher = inner._nwsapiDontThrow;
  const needs = new Map();
  let around;

  function classesAround(element) {
    // jsdom renews this cache whenever the document changes.
    if (around?.element !== element || around.cache !== inner._styleCache) {
      const classes = new Set();
      for (let at = element; at; at = at.parentElement) for (const name of at.classList) classes.add(name);
      around = { element, cache: inner._styleCache, classes };
    }
    return around.classes;
  }

  inner._nwsapiDontThrow = {
    match(selector = '', element) {
      if (!needs.has(selector)) needs.set(selector, leadingClasses(selector));
      const mayMatch = needs.get(selector)?.some((name) => classesAround(element).has(name)) ?? true;
      return mayMatch && selector !== '' && matcher.match(selector, element);
    },
  };
}
