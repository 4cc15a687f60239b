import type { Ticket } from '../../../contract/wire/tickets';
import { passesAxe } from '../../support/axe';
import { unique, VASE } from '../../support/data';
import { firstOf } from '../../support/routes';
import { dialog, fillIn, inDialog, press } from '../../support/steps';

type Enhancer = (createStore: unknown) => unknown;

/** The hook that the extension leaves on a page. Yields the names of the stores that call it. */
function withExtension(names: string[]): Partial<Cypress.VisitOptions> {
  const connect =
    ({ name }: { name: string }) =>
    (...enhancers: Enhancer[]): Enhancer => {
      names.push(name);
      return (createStore) => enhancers.reduceRight((made, enhance) => enhance(made), createStore);
    };
  return {
    onBeforeLoad: (window) => void Object.assign(window, { __REDUX_DEVTOOLS_EXTENSION_COMPOSE__: connect }),
  };
}

describe('a snapshot', () => {
  it('goes from a shopper’s error screen to support’s timeline, its file and Redux DevTools', () => {
    const complaint = unique('A piece has gone');
    cy.makeShopper({ name: 'Ashwini Menon' }).then((shopper) => {
      cy.stockPiece(VASE).then(({ id }) => cy.visitAs(shopper, `/product/${id}`));
      cy.get('[aria-label^="Account of"]');
      fillIn({ Personalise: 'For Lakshmi' });
      press('Add to cart');
      dialog().should('contain', 'Note: For Lakshmi').find('[aria-label=Close]').click();
      cy.window().then((window) => {
        window.history.pushState(null, '', `/product/${'0'.repeat(20)}`);
        window.dispatchEvent(new window.PopStateEvent('popstate'));
      });
      cy.contains('h1', 'We could not find that piece');

      press('Report a problem');
      dialog().contains('Read all of it').click();
      dialog().should('contain', 'cart/itemAdded');
      passesAxe();
      fillIn({ 'What went wrong?': complaint });
      inDialog('Send the report');
      dialog().should('contain', 'Your ticket is');

      firstOf<Ticket>('support', `/admin/tickets?q=${shopper.email}`).then(({ id, number }) => {
        const stores: string[] = [];
        cy.visitAs('support', `/admin/tickets/${id}`, withExtension(stores));
        cy.get('main').should('contain', complaint);
        press('Read the snapshot');
        cy.contains('summary', 'cart/itemAdded').should('contain', '1 in the cart');
        cy.contains('li', 'GET /api/products/').should('contain', '404 not_found');
        cy.wrap(stores).should('eql', ['Karigar', `Karigar ${number}`]);

        press('Download for Redux DevTools');
        cy.readFile(`${Cypress.config('downloadsFolder')}/${number}.json`, null).should((file) => {
          expect(String(file)).to.contain('cart/itemAdded');
          for (const personal of [shopper.token, shopper.email, 'Ashwini', 'Lakshmi'])
            expect(String(file)).not.to.contain(personal);
        });
      });
    });
  });

  it('of the demo shows why a cart looked empty, and leads to an error by its reference', () => {
    firstOf<Ticket>('support', '/admin/tickets?q=My+cart+is+empty').then(({ id }) =>
      cy.visitAs('support', `/admin/tickets/${id}/snapshot`),
    );
    cy.contains('summary', 'auth/userChanged').should('contain', 'Signed out').and('contain', 'Cart empty');
    cy.contains('li', '500 server_error').find('a').click();
    cy.contains('[role=row]', 'POST /api/cart/add').should('contain', 'Demo data');
  });

  it('of a guest leads to the account of their address, whose cart is not empty', () => {
    firstOf<Ticket>('support', '/admin/tickets?q=My+cart+is+empty').then(({ id, name }) => {
      cy.visitAs('support', `/admin/tickets/${id}`);
      press('Find an account of this address');
      cy.contains('[role=row] a', name).click();
    });
    cy.contains('[role=tab]', 'Cart').click();
    cy.get('main a[href^="/product/"]');
  });
});
