import type { Sale } from '../../support/commands/orders';
import { fillIn, pathIs, press } from '../../support/steps';

const row = (words: string) => cy.contains('[role=row]', words);

describe('support', () => {
  let sale: Sale;
  before(() => cy.makeSale().then((made) => (sale = made)));

  it('goes from a ticket to its sender and their order, and answers it', () => {
    const { shopper, order, piece } = sale;
    cy.makeTicket(shopper, { orderNumber: order.number }).then(({ id, subject }) => {
      cy.visitAs('support', '/admin/tickets');
      fillIn({ 'Search tickets': `${subject}{enter}` });
      press(subject);
      press('Sender’s page');
      cy.contains('h1', shopper.name);
      cy.get('main').should('contain', shopper.email);
      row(order.number).contains('a', order.number).click();
      cy.get('main').should('contain', piece.title).and('contain', '1 Canal Road');

      cy.go(-2);
      pathIs(`/admin/tickets/${id}`);
      fillIn({ 'Your reply': 'The artisan will send another.' });
      cy.contains('form button', /^Send$/).click();
      cy.contains('Reply sent');
      cy.get('main').should('contain', 'Answered');

      cy.visitAs(shopper, `/account/tickets/${id}`);
      cy.contains('li', 'Karigar support').should('contain', 'The artisan will send another.');
    });
  });

  it('is offered none of the acts that an admin has on the same pages', () => {
    const { artisan, order, piece } = sale;
    const pages = [
      { address: `/admin/orders/${order.id}`, loaded: piece.title, acts: [/^Refund/, /^Cancel/] },
      {
        address: `/admin/users/${artisan.id}`,
        loaded: 'Bank account',
        acts: [/^Suspend/, /^Enter the studio/, /^Show the number/],
      },
    ];
    for (const { address, loaded, acts } of pages) {
      for (const [who, presence] of [
        ['admin', 'exist'],
        ['support', 'not.exist'],
      ] as const) {
        cy.visitAs(who, address);
        cy.get('main').should('contain', loaded);
        for (const act of acts) cy.get('main').contains('button, a', act).should(presence);
      }
    }
  });

  it('is refused those acts by the server too', () => {
    const { artisan, order } = sale;
    cy.signIn('support').then(({ token }) => {
      for (const [method, url] of [
        ['POST', `/api/admin/users/${artisan.id}/suspend`],
        ['PATCH', `/api/orders/${order.id}/cancel`],
      ]) {
        cy.request({
          method,
          url,
          body: { reason: 'A try' },
          auth: { bearer: token },
          failOnStatusCode: false,
        })
          .its('status')
          .should('eq', 403);
      }
    });
  });
});
