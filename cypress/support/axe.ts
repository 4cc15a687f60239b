import type Axe from 'axe-core';

export const AXE_SCRIPT = '/axe.js';

/** Fails on any violation of axe's rules: WCAG 2.2 AA, and its best practices. */
export function passesAxe() {
  // The page's policy runs scripts from its own address only.
  cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((source) =>
    cy.intercept(AXE_SCRIPT, { body: source, headers: { 'content-type': 'text/javascript' } }),
  );
  cy.document().then((page) =>
    page.head.append(Object.assign(page.createElement('script'), { src: AXE_SCRIPT })),
  );
  // A colour that is on its way to another has the contrast of neither.
  cy.document().should((page) =>
    expect(page.getAnimations().filter((one) => 'transitionProperty' in one)).to.eql([]),
  );
  cy.window()
    .its('axe')
    .then((axe: typeof Axe) =>
      axe.run({ resultTypes: ['violations'], preload: false, rules: { 'target-size': { enabled: true } } }),
    )
    .then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    )
    .should((found) => expect(found.join('\n')).to.eq(''));
}
