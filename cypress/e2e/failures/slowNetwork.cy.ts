import type { Shopper } from '../../support/commands/people';
import { VASE } from '../../support/data';
import { holdBack, loseAnswer } from '../../support/network';
import { checkOutWith, pathIs, press } from '../../support/steps';

const PLACING = { method: 'POST', pathname: '/api/orders' };

const hasOneOrder = (shopper: Shopper) =>
  cy.api(shopper, 'GET', '/orders/my-orders').its('total').should('eq', 1);

describe('on a slow network', () => {
  it('a list shows its skeleton, and never that it is empty', () => {
    const letThrough = holdBack({ pathname: '/api/orders/my-orders' });
    cy.visitAs('shopper', '/orders');
    cy.contains('h1', 'orders', { matchCase: false });
    cy.get('main [aria-busy=true] .MuiSkeleton-root').should('be.visible');
    cy.get('main').should('not.contain', 'No orders');

    letThrough();
    cy.contains(/Order KG-\d+/);
    cy.get('main [aria-busy=true]').should('not.exist');
  });

  it('a double click places one order', () => {
    checkOutWith(VASE).then((shopper) => {
      const letThrough = holdBack(PLACING);
      cy.contains('label', 'Cash on delivery').click();
      cy.contains('button', 'Place order for').should('be.enabled').dblclick();
      cy.contains('button', 'Place order for').should('be.disabled');

      letThrough();
      pathIs('/order-success');
      hasOneOrder(shopper);
    });
  });

  it('an order whose answer is lost is not placed again, and can be paid', () => {
    checkOutWith(VASE).then((shopper) => {
      loseAnswer(PLACING);
      press('Continue to pay');
      cy.contains('is waiting for payment');
      press('Pay now');
      press('Pay ₹1,970');
      pathIs('/payment-success');
      hasOneOrder(shopper);
    });
  });
});
