import { DEMO_PASSWORD, newEmail, unique } from '../../support/data';
import { firstOf } from '../../support/routes';
import { field, fillIn, pathIs, press } from '../../support/steps';

describe('a guest', () => {
  it('is asked to sign in for an account’s page, and then led to it', () => {
    cy.visit('/account/tickets');
    pathIs('/sign-in');
    fillIn({ 'E-mail': 'shopper@demo.test', Password: 'not the password{enter}' });
    cy.contains('That e-mail address and password do not match');
    field('Password').type(`{selectAll}${DEMO_PASSWORD}{enter}`);
    pathIs('/account/tickets');
    cy.contains('Sending a piece to my mother');
  });

  it('writes to the market without an account, and gets a ticket’s number', () => {
    const subject = unique('Do you ship to Leh?');
    cy.visit('/contact');
    fillIn({ 'Your name': 'Dolma', 'E-mail': newEmail(), Subject: subject, Message: 'Before the winter.' });
    press('Send the message');
    cy.contains('Your ticket is');
    firstOf<{ number: string }>('support', `/admin/tickets?${new URLSearchParams({ q: subject })}`).then(
      ({ number }) => cy.contains(`Your ticket is ${number}`),
    );
  });
});
