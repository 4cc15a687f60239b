import { STOLE, VASE } from '../../support/data';
import { checkOutWith, dialog, fillIn, inDialog, pathIs, press } from '../../support/steps';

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

describe('a shopper', () => {
  it('reviews a piece that has come, saves it, and moves it to the cart again', () => {
    cy.makeSale().then(({ shopper, artisan, piece, order }) => {
      cy.deliverOrder(artisan, order);
      cy.visitAs(shopper, `/product/${piece.id}`);
      press('Write a review');
      dialog().contains('label', '4 out of 5 stars').click();
      fillIn({ 'Your review': 'It keeps the salt dry.' });
      inDialog('Publish');
      dialog().should('not.exist');
      cy.get('main').should('contain', 'It keeps the salt dry.').and('contain', '1 review');

      cy.get(`[aria-label="Save ${piece.title} to your wishlist"]`).click();
      cy.contains('Added to wishlist');
      cy.visit('/wishlist');
      press('Move to cart');
      dialog().should('contain', piece.title);
      cy.contains('Nothing saved yet');
    });
  });
});
