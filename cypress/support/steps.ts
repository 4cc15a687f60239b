import type { Shopper } from './commands/people';

export const field = (label: string) =>
  cy
    .contains('label', label)
    .invoke('attr', 'for')
    .then((id) => cy.get(`[id="${id}"]`));

export function fillIn(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) field(label).type(value, { delay: 0 });
}

export const press = (text: string | RegExp) => cy.contains('button, a', text).click();
export const dialog = () => cy.get('[role=dialog]');
export const inDialog = (text: string | RegExp) => dialog().contains('button', text).click();
export const parcelFrom = (shop: string) => cy.get(`section[aria-label="Parcel from ${shop}"]`);
export const pathIs = (path: string) => cy.location('pathname').should('eq', path);

export function signOut() {
  cy.get('[aria-label^="Account of"]').click();
  cy.contains('[role=menuitem]', 'Sign out').click();
  cy.contains('Signed out successfully');
}

/** A new shopper with this piece of the demo's in the cart, at the checkout. */
export const checkOutWith = (title: string): Cypress.Chainable<Shopper> =>
  cy.makeShopper().then((shopper) => {
    cy.stockPiece(title).then((piece) => cy.addToCart(shopper, piece));
    return cy.visitAs(shopper, '/checkout').then(() => shopper);
  });

/** Photographs the first provenance card on the page, and yields the address in its code. */
export function scanCard() {
  let photo: string;
  cy.get('[data-card]')
    .first()
    .screenshot('card', { overwrite: true, onAfterScreenshot: (_card, { path }) => (photo = path) });
  return cy.then(() => cy.task<string>('readCode', photo));
}
