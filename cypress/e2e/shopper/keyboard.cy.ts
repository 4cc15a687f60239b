import { passesAxe } from '../../support/axe';
import { choose, hit, typeIn } from '../../support/keyboard';
import { newEmail, PASSWORD, VASE } from '../../support/data';
import { dialog, pathIs } from '../../support/steps';

it('a new shopper finds and buys a piece by keyboard alone', () => {
  cy.stockPiece(VASE);
  cy.visit('/');
  cy.contains('h1', 'Made by hand');
  cy.window().invoke('focus');
  typeIn({ 'Search for': 'surahi vase' });
  cy.get('[role=option] img');
  passesAxe();
  hit('Enter');
  pathIs('/shop');
  cy.contains('[role=status]', '1 piece');
  choose('Cobalt surahi vase');
  choose('Add to cart');

  choose('Create your account');
  typeIn({ 'Your name': 'Nila Rao', 'E-mail': newEmail(), Password: PASSWORD, 'Password again': PASSWORD });
  hit('Enter');
  dialog().should('contain', 'Cobalt surahi vase');
  choose('Checkout');

  dialog().should('not.exist');
  typeIn({ Phone: '9876543210', House: '12 Temple Road', Town: 'Kochi', State: 'Kerala', PIN: '682020' });
  choose('Save address');
  choose('Continue to pay');
  choose('Pay ₹');
  cy.contains(/Order KG-\d+ is confirmed/);
});
