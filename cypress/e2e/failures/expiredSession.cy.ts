import type { Person } from '../../support/commands/people';
import { unique } from '../../support/data';
import { field, fillIn, pathIs, press } from '../../support/steps';

// The server answers as it would after 30 days, and moving its clock so far would sign out everyone on the demo.
const endSession = (person: Person) => cy.api(person, 'POST', '/auth/signout');

function signInAgain({ email, password }: Person, door: string) {
  cy.contains('Your session has ended. Please sign in again.');
  pathIs(door);
  fillIn({ 'E-mail': email, Password: `${password}{enter}` });
}

describe('a session that runs out', () => {
  it('brings a shopper back to their dialog, as they had filled it in', () => {
    cy.makeShopper().then((shopper) => {
      cy.visitAs(shopper, '/addresses');
      press('Add an address');
      fillIn({ Phone: '9000000001', House: '3 Fort Road', Town: 'Kochi', State: 'Kerala', PIN: '682001' });
      endSession(shopper);
      press('Save address');
      signInAgain(shopper, '/sign-in');
    });
    field('House').should('have.value', '3 Fort Road');
    press('Save address');
    cy.contains('Address saved');
    cy.get('main').should('contain', '3 Fort Road');
  });

  it('brings an artisan back to their listing, though the page was loaded again', () => {
    const title = unique('Lamp');
    cy.makeArtisan().then((artisan) => {
      cy.visitAs(artisan, '/artisan/products/new');
      fillIn({ Title: title, Description: 'Pierced by hand.' });
      cy.window().its('localStorage').invoke('getItem', 'karigar:drafts').should('contain', 'by hand.');
      endSession(artisan);
      cy.reload();
      signInAgain(artisan, '/sign-in-artisan');
    });
    pathIs('/artisan/products/new');
    field('Title').should('have.value', title);
    field('Description').should('have.value', 'Pierced by hand.');
  });
});
