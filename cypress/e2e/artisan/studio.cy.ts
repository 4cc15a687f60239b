import type { Sale } from '../../support/commands/orders';
import { field, fillIn, inDialog, press } from '../../support/steps';

describe('an artisan', () => {
  let sale: Sale;
  before(() => cy.makeSale().then((made) => (sale = made)));

  it('changes a price and answers a review, and shoppers see both', () => {
    const { shopper, artisan, piece, order } = sale;
    cy.deliverOrder(artisan, order);
    cy.api(shopper, 'POST', '/reviews', { productId: piece.id, rating: 4, comment: 'The lid is loose.' });

    cy.visitAs(artisan, `/artisan/products/${piece.id}`);
    field('Price').type('{selectAll}1,200');
    press('Save');
    cy.get(`[aria-label="Price of ${piece.title}"]`)
      .invoke('val')
      .should('match', /^1,?200$/);
    cy.get('nav').contains('a', 'Reviews').click();
    press('Respond');
    fillIn({ 'Your response': 'A new lid is on its way.' });
    inDialog('Publish');
    cy.contains('Your response is published');

    cy.visitAs(shopper, `/product/${piece.id}`);
    cy.get('main').should('contain', '₹1,200').and('contain', 'A new lid is on its way.');
  });

  it('can open neither another workshop’s listing nor the admin pages', () => {
    cy.visitAs('artisan', `/artisan/products/${sale.piece.id}`);
    cy.contains('h1', 'Page not found');
    cy.visit('/admin/orders');
    cy.contains('h1', 'This page is not for your account');
  });
});
