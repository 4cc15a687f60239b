import type { Mail } from '../../../contract/wire/account';
import type { Ticket } from '../../../contract/wire/tickets';
import { VASE } from '../../support/data';
import { eachOpens, firstOf, opens } from '../../support/routes';
import { pathIs } from '../../support/steps';

describe('each page of a shopper has real content, a quiet console and no fault that axe finds', () => {
  eachOpens('shopper', {
    '/dashboard': 'Namaste, Asha Menon',
    '/account': /KG-\d+/,
    '/account/orders': /KG-\d+/,
    '/account/reviews': /Write a review|Delete/,
    '/account/tickets': 'Sending a piece to my mother',
    '/account/security': 'This has to wait',
    '/profile': 'Sign my reviews',
    '/orders': /Order KG-\d+/,
    '/messages': 'Neel Ghar Pottery',
    '/addresses': 'Default',
    '/wishlist': 'Nothing saved yet',
    '/checkout': 'Your cart is empty',
    '/seller-onboarding': 'Years of experience',
  });

  it('a conversation and a ticket', () => {
    firstOf('shopper', '/conversations?as=shopper').then(({ id }) =>
      opens('shopper', `/messages/${id}`, 'Your message'),
    );
    firstOf<Ticket>('shopper', '/tickets').then(({ id, messages }) =>
      opens('shopper', `/account/tickets/${id}`, messages[0].text),
    );
  });

  it('the link that confirms an address', () => {
    cy.makeShopper().then((shopper) =>
      firstOf<Mail>('support', `/admin/outbox?user=${shopper.id}`).then(({ link }) => {
        expect(link?.path).to.match(/^\/verify-email#/);
        opens(shopper, String(link?.path), `We now know that ${shopper.email} is yours`);
      }),
    );
  });

  it('the pages of an order, which count its purchase once', () => {
    const purchases = () =>
      cy
        .window()
        .its('dataLayer')
        .invoke('filter', ({ event }: { event: string }) => event === 'purchase');
    cy.makeShopper().then((shopper) => {
      cy.stockPiece(VASE).then((vase) => {
        cy.makeOrder(shopper, [vase], { paymentMethod: 'cod' }).then(({ id }) => {
          opens(shopper, `/order-success?order=${id}`, 'Order placed');
          cy.api(shopper, 'PATCH', `/orders/${id}/cancel`);
        });
        cy.makeOrder(shopper, [vase]).then(({ id }) => {
          // Without Razorpay's keys, its page hands the order on to the test gateway.
          opens(shopper, `/payment?order=${id}`, 'Test gateway');
          pathIs('/mock-payment');
          opens(shopper, `/mock-payment?order=${id}`, 'Test gateway');
        });
      });
      cy.contains('button', /^Pay ₹/).click();
      pathIs('/payment-success');
      purchases().should('have.length', 1).its('0.ecommerce.currency').should('eq', 'INR');
      cy.url().then((url) => opens(shopper, url, 'Payment received'));
      purchases().should('be.empty');
    });
  });
});
