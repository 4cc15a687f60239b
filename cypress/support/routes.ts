import { passesAxe } from './axe';
import type { Who } from './commands/people';

type Words = string | RegExp;

/** The page shows these words, logs nothing but `logged`, and has no fault that axe finds. */
export function opens(who: Who | 'guest', address: string, words: Words, logged: string[] = []) {
  const complaints: string[] = [];
  const options: Partial<Cypress.VisitOptions> = {
    failOnStatusCode: words !== 'Page not found',
    onBeforeLoad(window) {
      window.console.error = window.console.warn = (...said) => complaints.push(said.join(' '));
      window.addEventListener('securitypolicyviolation', ({ blockedURI }) => complaints.push(blockedURI));
      window.addEventListener(
        'error',
        ({ target }) => complaints.push((target as HTMLImageElement).src),
        true,
      );
    },
  };
  if (who === 'guest') cy.visit(address, options);
  else cy.visitAs(who, address, options);
  cy.get('main').contains(words);
  cy.get('main [aria-busy=true]').should('not.exist');
  cy.get('h1').should('have.length', 1);
  cy.title().should('match', /.+ · Karigar$/);
  cy.wrap(complaints).should('eql', logged);
  passesAxe();
}

/** A test for each address, with words that only the loaded page shows. */
export function eachOpens(who: Who | 'guest', routes: Record<string, Words>) {
  for (const [address, words] of Object.entries(routes)) it(address, () => opens(who, address, words));
}

/** The first row of a list of the API. */
export const firstOf = <Row = { id: string }>(who: Who | 'guest', list: string) =>
  cy.api<{ items: Row[] }>(who, 'GET', list).then(({ items }) => cy.wrap<Row>(items[0], { log: false }));
