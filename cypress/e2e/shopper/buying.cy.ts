import { STOLE, VASE } from '../../support/data';
import { checkOutWith, pathIs, press } from '../../support/steps';

describe('the checkout', () => {
  it('takes cash on delivery, on a phone', () => {
    cy.viewport(390, 844);
    checkOutWith(STOLE);
    cy.contains('label', 'Cash on delivery').click();
    press('Place order for ₹2,480');
    pathIs('/order-success');
    cy.contains('You pay ₹2,480 on delivery');
    cy.get('nav[aria-label=Main]').should('be.visible');
  });

  it('leads a buyer who backs out of paying to their order again', () => {
    checkOutWith(VASE);
    press('Continue to pay ₹1,970');
    cy.contains('Test gateway');
    cy.go('back');
    cy.contains('is waiting for payment');
    press('Pay now');
    cy.contains('button', 'Pay ₹1,970');
  });
});
