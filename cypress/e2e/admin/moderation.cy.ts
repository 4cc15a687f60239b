import { fillIn, inDialog, press } from '../../support/steps';

describe('an admin', () => {
  it('suspends a shopper, who reads why, and restores them', () => {
    cy.makeShopper().then((shopper) => {
      cy.visitAs('admin', `/admin/users/${shopper.id}`);
      press(/^Suspend$/);
      fillIn({ Reason: 'Refused five parcels' });
      inDialog('Suspend');
      cy.contains('Suspended: Refused five parcels');

      cy.visitAs(shopper, '/orders');
      cy.contains('This account is suspended (Refused five parcels)');

      cy.visitAs('admin', `/admin/users/${shopper.id}`);
      press('Restore the account');
      cy.contains('Account restored');
      cy.signIn(shopper).its('id').should('eq', shopper.id);
    });
  });

  it('hides a reported listing, and the audit log says so', () => {
    cy.makeArtisan()
      .then((artisan) => cy.makePiece(artisan))
      .then(({ id, title }) => {
        cy.api('shopper', 'POST', '/reports', { of: 'product', id, ground: 'not_handmade' });
        cy.visitAs('admin', '/admin/reports');
        cy.contains('section', title).contains('button', 'Hide').click();
        fillIn({ Reason: 'Cast in a factory' });
        inDialog('Hide');
        cy.contains('It is hidden');
        cy.request({ url: `/product/${id}`, failOnStatusCode: false })
          .its('status')
          .should('eq', 404);

        cy.get('nav').contains('a', 'Audit log').click();
        fillIn({ 'Search the log': `${title}{enter}` });
        cy.contains('[role=row]', title).should('contain', 'Cast in a factory');
      });
  });
});
