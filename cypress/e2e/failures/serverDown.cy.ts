import type { Page } from '../../../contract/wire/shapes';
import type { Ticket } from '../../../contract/wire/tickets';
import { VASE } from '../../support/data';
import { cutOff } from '../../support/network';
import { dialog, field, fillIn, press } from '../../support/steps';

const NO_SERVER = 'Unable to connect to server';

const forgetScripts = () =>
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }));

describe('with the server down', () => {
  it('a list says so, and loads at the next try', () => {
    cy.visit('/shop');
    const comeBack = cutOff();
    cy.get('header [type=search]').type('surahi vase{enter}');
    cy.get('main').should('contain', 'This did not load').and('contain', NO_SERVER);

    comeBack();
    press('Try again');
    cy.get('main').contains('a', VASE);
  });

  it('a piece does not seem to be in the cart until it is', () => {
    cy.makeShopper().then((shopper) =>
      cy.stockPiece(VASE).then(({ id }) => cy.visitAs(shopper, `/product/${id}`)),
    );
    cy.get('[aria-label^="Account of"]');
    fillIn({ Personalise: 'For Amma' });
    const comeBack = cutOff({ method: 'POST', url: '/api/cart/add' });
    press('Add to cart');
    cy.contains(NO_SERVER);
    field('Personalise').should('have.value', 'For Amma');

    comeBack();
    press('Add to cart');
    dialog().should('contain', 'Note: For Amma').and('contain', '₹1,970');
  });

  it('a form keeps what was typed, and sends it once the server is back', () => {
    cy.makeShopper().then((shopper) => {
      cy.visitAs(shopper, '/contact');
      field('E-mail').should('have.value', shopper.email);
      fillIn({ Subject: 'A chipped rim', Message: 'The vase came chipped.' });
      const comeBack = cutOff();
      press('Send the message');
      cy.contains('form [role=alert]', NO_SERVER);
      field('Subject').should('have.value', 'A chipped rim');
      field('Message').should('have.value', 'The vase came chipped.');

      comeBack();
      press('Send the message');
      cy.contains('Your ticket is');
      cy.api<Page<Ticket>>(shopper, 'GET', '/tickets').then(({ items }) =>
        expect(items.map(({ messages }) => messages[0].text)).to.eql(['The vase came chipped.']),
      );
    });
  });

  it('a page whose script cannot be fetched says so inside the shop, and opens after a reload', () => {
    forgetScripts();
    cy.visit('/shop');
    const comeBack = cutOff({ url: `${Cypress.config('baseUrl')}/**` });
    cy.get('footer a[href="/help"]').first().click();
    cy.contains('This page ran into a problem');

    comeBack();
    press('Reload the page');
    cy.contains('Still need help?');
  });
});

it('a page whose script has gone reloads once, then shows the error page', () => {
  let loads = 0;
  cy.on('window:before:load', () => (loads += 1));
  forgetScripts();
  cy.intercept(/\/assets\/\d+\.\w+\.js/, { statusCode: 404 });
  cy.visit('/categories');
  cy.contains('This page ran into a problem').then(() => expect(loads).to.eq(2));
});
