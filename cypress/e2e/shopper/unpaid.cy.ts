import { VASE } from '../../support/data';
import { parcelFrom } from '../../support/steps';

it('an order that is not paid in time is cancelled', () => {
  cy.makeShopper().then((shopper) => {
    cy.stockPiece(VASE).then((vase) => cy.makeOrder(shopper, [vase]));
    cy.moveClock({ hours: 1 });
    cy.visitAs(shopper, '/orders');
  });
  parcelFrom('Neel Ghar Pottery').should('contain', 'Cancelled');
});
