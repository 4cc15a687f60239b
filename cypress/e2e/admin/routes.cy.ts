import { AXE_SCRIPT, passesAxe } from '../support/axe';
import { pathIs, piece, VASE } from '../support/steps';

/** For each account, its addresses and words that only the loaded page shows. */
const ROUTES = {
  guest: {
    '/': 'New from the workshops',
    '/shop': '120 pieces',
    '/shop-mock': /sample/i,
    '/categories': 'Pottery',
    '/artisans': 'Neel Ghar Pottery',
    '/blog': /\d{1,2} \w{3} \d{4}/,
    '/help': /cancel/i,
    '/sustainability': /Shoppers have paid ₹[\d,.]+ for the work of \d+ workshops/,
    '/start-selling': 'You keep',
    '/piece': 'Look it up',
    '/about': 'Karigar Demo Cooperative',
    '/contact': 'Grievance Officer',
    '/terms': 'Karigar Demo Cooperative',
    '/privacy': 'Karigar Demo Cooperative',
    '/api-test': /1\d answered, 0 failed/,
    '/sign-in': 'Welcome back',
    '/sign-up': 'Create your account',
    '/sign-in-artisan': 'Artisan sign-in',
    '/sign-up-artisan': 'Create an artisan account',
    '/forgot-password': 'Send the link',
    '/reset-password#token': 'Choose a new password',
    '/admin': 'Staff sign-in',
    '/no/such/page': 'Page not found',
  },
  shopper: {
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
  },
  artisan: {
    '/artisan-dashboard': /\d+ sold/,
    '/artisan/orders': 'Ship to',
    '/artisan/products': VASE,
    '/artisan/products/new': 'How shoppers will see it',
    '/artisan/products/import': 'Download the template',
    '/artisan/workbench': 'Days of the week that you work',
    '/artisan/offers': 'No coupons yet',
    '/artisan/earnings': /KG-\d+/,
    '/artisan/earnings?tab=payouts': /PO\d+/,
    '/artisan/earnings?tab=reports': 'Month',
    '/artisan/messages': 'Rohan Kulkarni',
    '/artisan/certificates': 'Blue Pottery of Jaipur',
    '/artisan/orders/cards': 'Choose the orders',
    '/artisan/reviews': 'Respond',
    '/artisan/profile': 'About the shop',
    '/seller-dashboard': 'The market owes you',
    '/seller-success': 'Your shop is approved',
  },
  support: { '/admin/tickets': 'Forty toys for a school', '/admin/outbox': 'is confirmed' },
  admin: {
    '/admin': 'Late to ship',
    '/admin/orders': /KG-\d+/,
    '/admin/returns': 'Return: change of mind',
    '/admin/payouts': 'Neel Ghar Pottery',
    '/admin/payouts?tab=batches': /PO\d+/,
    '/admin/ledger': 'The books are in order',
    '/admin/ledger?tab=postings': /KG-\d+/,
    '/admin/ledger?tab=reports': 'Month',
    '/admin/applications': 'Tala Patra Studio',
    '/admin/applications?tab=invitations': 'Invite an artisan',
    '/admin/certificates': 'Mark as checked',
    '/admin/artisans': 'Neel Ghar Pottery',
    '/admin/users?tab=support': 'support@demo.test',
    '/admin/reports': 'It looks much larger',
    '/admin/conversations': 'An attempt to cheat',
    '/admin/journal': 'Published',
    '/admin/journal/new': 'Untitled',
    '/admin/coupons': 'NAMASTE10',
    '/admin/categories': 'Pottery',
    '/admin/categories?tab=rates': 'In force',
    '/admin/search': 'pashmina shawl',
    '/admin/search?tab=synonyms': 'anklet',
    '/admin/jobs': 'No job has failed',
    '/admin/audit': 'Everything that staff have changed',
    '/admin/settings': 'Terms of trade',
  },
};

const sessionOf = (account) =>
  cy
    .request('POST', '/api/auth/signin', { email: `${account}@demo.test`, password: 'karigar-demo' })
    .its('body.token');

function opens(address, words, token = undefined, logged = []) {
  const complaints = [];
  cy.visit(address, {
    failOnStatusCode: words !== 'Page not found',
    onBeforeLoad(window) {
      if (token) window.localStorage.setItem('authToken', token);
      window.console.error = window.console.warn = (...said) => complaints.push(said.join(' '));
      window.addEventListener('securitypolicyviolation', ({ blockedURI }) => complaints.push(blockedURI));
      window.addEventListener('error', ({ target }) => complaints.push(target.src), true);
    },
  });
  cy.get('main').contains(words);
  cy.get('main [aria-busy=true]').should('not.exist');
  cy.get('h1').should('have.length', 1);
  cy.title().should('match', /.+ · Karigar$/);
  cy.wrap(complaints).should('eql', logged);
  passesAxe();
}

describe('every route has real content, a quiet console and no fault that axe finds', () => {
  for (const [account, routes] of Object.entries(ROUTES)) {
    for (const [address, words] of Object.entries(routes)) {
      it(`${address}, as ${account}`, () => {
        if (account === 'guest') opens(address, words);
        else sessionOf(account).then((token) => opens(address, words, token));
      });
    }
  }

  it('a spent invitation, whose refusal is all that is logged', () => {
    opens('/invitation#spent', 'This invitation no longer works', undefined, [
      'readInvitation: This link has expired or was already used. Please ask for a new one.',
    ]);
  });

  it('a piece, its maker and a post', () => {
    piece(VASE).then(({ id, artisan }) => {
      opens(`/product/${id}`, VASE);
      opens(`/artisan/${artisan.id}`, VASE);
    });
    cy.request('/api/blog')
      .its('body.items.0')
      .then(({ id, title }) => opens(`/blog/${id}`, title));
  });

  it('an order and its buyer, as staff see them', () => {
    sessionOf('support').then((token) =>
      cy
        .request({ url: '/api/admin/orders?q=shopper@demo.test', auth: { bearer: token } })
        .its('body.items.0')
        .then(({ id, number, buyer }) => {
          opens(`/admin/orders/${id}`, number, token);
          opens(`/admin/users/${buyer.id}`, number, token);
        }),
    );
  });

  it('a conversation, as its shopper, its artisan and staff see it', () => {
    for (const [account, list, page, words] of [
      ['shopper', '/conversations?as=shopper', '/messages', 'Your message'],
      ['artisan', '/conversations?as=artisan', '/artisan/messages', 'Your message'],
      ['support', '/admin/conversations', '/admin/conversations', 'twenty pieces'],
    ]) {
      sessionOf(account).then((token) =>
        cy
          .request({ url: `/api${list}`, auth: { bearer: token } })
          .its('body.items.0.id')
          .then((id) => opens(`${page}/${id}`, words, token)),
      );
    }
  });

  it('the pages of an order, which count its purchase once', () => {
    const purchases = () =>
      cy
        .window()
        .its('dataLayer')
        .invoke('filter', ({ event }) => event === 'purchase');
    sessionOf('admin').then((token) => {
      const post = (url, body) =>
        cy.request({ method: 'POST', url, body, auth: { bearer: token } }).its('body');
      const address = {
        name: 'A',
        phone: '9876543210',
        line1: '1 Road',
        city: 'Kochi',
        state: 'Kerala',
        pincode: '682020',
      };
      const order = (paymentMethod) =>
        piece('Madhubani')
          .then(({ id, variants }) => post('/api/cart/add', { productId: id, variantId: variants[0].id }))
          .then(() => post('/api/addresses', address))
          .then((saved) => post('/api/orders', { addressId: saved.address.id, paymentMethod }))
          .its('order.id');

      order('cod').then((id) => {
        opens(`/order-success?order=${id}`, 'Order placed', token);
        cy.request({ method: 'PATCH', url: `/api/orders/${id}/cancel`, auth: { bearer: token } });
      });
      order('online').then((id) => {
        // Without Razorpay's keys, its page hands the order on to the test gateway.
        opens(`/payment?order=${id}`, 'Test gateway', token);
        pathIs('/mock-payment');
        opens(`/mock-payment?order=${id}`, 'Test gateway', token);
      });
      cy.contains('button', /^Pay ₹/).click();
      pathIs('/payment-success');
      purchases().should('have.length', 1).its('0.ecommerce.currency').should('eq', 'INR');
      cy.url().then((url) => opens(url, 'Payment received', token));
      purchases().should('be.empty');
    });
  });

  it('without its settings, nothing of Firebase is fetched or shown', () => {
    opens('/sign-in', 'Welcome back');
    cy.contains('Google').should('not.exist');
    cy.window()
      .then(({ performance }) => performance.getEntriesByType('resource').map(({ name }) => name))
      .then((fetched) => fetched.filter((name) => name.endsWith('.js') && !name.endsWith(AXE_SCRIPT)))
      .should('not.be.empty')
      .each((script) =>
        cy
          .request(script)
          .its('body')
          .should('not.match', /identitytoolkit|@firebase\//),
      );
  });
});
