import type { Order } from '../../../contract/wire/orders';
import type { Shopper } from '../../support/commands/people';
import { VASE } from '../../support/data';
import { cutOff } from '../../support/network';
import { pathIs, press } from '../../support/steps';

describe('a payment', () => {
  let shopper: Shopper;
  let order: Order;

  const attempts = () =>
    cy
      .api<{ attempts: { outcome: string }[] }>('support', 'GET', `/admin/orders/${order.id}`)
      .then((file) => file.attempts.map(({ outcome }) => outcome));

  beforeEach(() => {
    cy.makeShopper().then((made) => (shopper = made));
    cy.stockPiece(VASE)
      .then((vase) => cy.makeOrder(shopper, [vase]))
      .then((made) => cy.visitAs(shopper, `/mock-payment?order=${(order = made).id}`));
  });

  it('that is declined charges nothing, and can be made again', () => {
    press('Make the payment fail');
    cy.contains('[role=alert]', 'The payment failed, and you were not charged');
    attempts().should('eql', ['declined']);

    press('Pay ₹1,970');
    cy.contains(`Order ${order.number} is confirmed`);
    attempts().should('have.members', ['declined', 'paid']);
  });

  it('that the shop did not hear of is confirmed without a second charge', () => {
    const comeBack = cutOff({ url: '/api/payments/verify' });
    press('Pay ₹1,970');
    cy.contains('[role=alert]', 'You will not be charged again');

    comeBack();
    press('Confirm the order');
    pathIs('/payment-success');
    attempts().should('eql', ['paid']);
  });

  it('that comes too late finds its order ended, and the piece back in the cart', () => {
    cy.contains('button', 'Pay ₹1,970');
    cy.moveClock({ hours: 1 });
    cy.reload();
    cy.contains('This order was not paid in time');
    cy.visit('/checkout');
    cy.get('main').should('contain', VASE);
  });
});
