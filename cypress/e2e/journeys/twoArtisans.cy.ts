import type { ProductPage } from '../../../contract/wire/catalog';
import { newEmail, PASSWORD, STOLE, VASE } from '../../support/data';
import { dialog, fillIn, parcelFrom, pathIs, press, signOut } from '../../support/steps';

const POTTERY = 'Neel Ghar Pottery';
const KANTHA = 'Khoai Kantha';

function browseToTheVase() {
  cy.visit('/');
  cy.contains('h1', 'Made by hand');
  cy.get('main img').first().should('have.prop', 'naturalWidth').and('be.above', 0);
  press('Browse the shop');
  cy.api<ProductPage>('guest', 'GET', '/products').then(({ total }) => cy.contains(`${total} pieces`));
  cy.get('footer').contains('a', 'Discover').click();
  cy.contains('h1', 'Discover');
  cy.get('main').contains('a', 'Pottery').click();
  press(VASE);
  cy.contains('h1', VASE);
  cy.contains(/Arrives \d+ \w+ – \d+ \w+ \d{4}/);
  cy.contains('Meera Kumawat');
  cy.get('[aria-label="Picture 2 of 3"]').click().should('have.attr', 'aria-pressed', 'true');
  cy.get('[aria-label^="Enlarge the picture"]').click();
  cy.get('[aria-label="Zoom in"]').should('be.enabled').click();
  cy.get('[aria-label="Zoom out"]').should('be.enabled');
  cy.get('[role=dialog] [aria-label=Close]').click();
  cy.get('[role=dialog]').should('not.exist');
  press('Turquoise');
  cy.get('[aria-label="Picture 3 of 3"]').should('have.attr', 'aria-pressed', 'true');
  cy.contains('button', 'Cobalt').click().should('have.attr', 'aria-pressed', 'true');
}

function openStudio(artisan: string, number: string) {
  signOut();
  cy.visit('/sign-in-artisan');
  press(artisan);
  pathIs('/artisan-dashboard');
  cy.get('nav').contains('a', 'Orders').click();
  return cy.get(`article[aria-label="Order ${number}"]`);
}

describe('the market', () => {
  it('sells pieces of two artisans; one ships, and the other’s parcel is cancelled and refunded', function () {
    const email = newEmail();
    cy.stockPiece(VASE);
    cy.stockPiece(STOLE).its('stock').as('stoles', { type: 'static' });

    browseToTheVase();
    fillIn({ Personalise: 'For Amma' });
    press('Add to cart');
    press('Create your account');
    fillIn({ 'Your name': 'Nila Rao', 'E-mail': email, Password: PASSWORD, 'Password again': PASSWORD });
    press('Create account');
    dialog().should('contain', 'Note: For Amma').find('[aria-label=Close]').click();
    dialog().should('not.exist');

    cy.get('[type=search]').type('kantha stole{enter}');
    press(STOLE);
    press('Add to cart');
    parcelFrom(KANTHA).should('contain', STOLE);
    parcelFrom(POTTERY).find('[aria-label="One more"]').click();
    cy.contains('Cart updated');
    dialog().should('contain', '₹6,300').contains('a', 'Checkout').click();

    fillIn({
      Phone: '+91 98765-43210',
      House: '12 Temple Road',
      Town: 'Jaipur',
      State: 'Rajasthan',
      PIN: '302 001',
    });
    press('Save address');
    cy.contains('Includes ₹300.02 GST');
    press('Continue to pay ₹6,300');

    pathIs('/mock-payment');
    press('Make the payment fail');
    cy.contains('The payment failed');
    press('Leave without paying');
    parcelFrom(POTTERY).should('contain', 'Awaiting payment');
    press('Pay now');
    press('Pay ₹6,300');
    pathIs('/payment-success');

    cy.contains(/Order KG-\d+ is confirmed/)
      .invoke('text')
      .then((thanks) => {
        const number = String(/KG-\d+/.exec(thanks));
        openStudio('Mitali Das', number).should('contain', STOLE).and('not.contain', VASE);
        openStudio('Meera Kumawat', number)
          .should('contain', 'For Amma')
          .and('not.contain', STOLE)
          .contains('button', 'Ship')
          .click();
      });
    fillIn({ Carrier: 'India Post', 'Tracking number': 'EK123456789IN' });
    press('Mark as shipped');
    cy.contains('Marked as shipped');

    signOut();
    cy.visit('/orders');
    fillIn({ 'E-mail': email, Password: `${PASSWORD}{enter}` });
    parcelFrom(POTTERY).should('contain', 'EK123456789IN').and('not.contain', 'Cancel');
    parcelFrom(POTTERY).find('[aria-label=Timeline]').contains('li', 'Shipped').should('contain', ':');
    parcelFrom(KANTHA).contains('button', 'Cancel this parcel').click();
    dialog().contains('button', 'Cancel this parcel').click();
    parcelFrom(KANTHA).should('contain', '₹2,480 refunded');
    cy.findPiece(STOLE).then(({ stock }) => expect(stock).to.eq(this.stoles));
  });
});
