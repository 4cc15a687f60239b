import type { PostCard } from '../../../contract/wire/journal';
import { AXE_SCRIPT } from '../../support/axe';
import { VASE } from '../../support/data';
import { eachOpens, firstOf, opens } from '../../support/routes';

describe('each page of a guest has real content, a quiet console and no fault that axe finds', () => {
  eachOpens('guest', {
    '/': 'New from the workshops',
    '/shop': /1[2-9]\d pieces/,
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
  });

  it('a spent invitation, whose refusal is all that is logged', () => {
    opens('guest', '/invitation#spent', 'This invitation no longer works', [
      'readInvitation: This link has expired or was already used. Please ask for a new one.',
    ]);
  });

  it('a piece, its maker and a post', () => {
    cy.findPiece(VASE).then(({ id, artisan }) => {
      opens('guest', `/product/${id}`, VASE);
      opens('guest', `/artisan/${artisan.id}`, VASE);
    });
    firstOf<PostCard>('guest', '/blog').then(({ id, title }) => opens('guest', `/blog/${id}`, title));
  });

  it('without its settings, nothing of Firebase is fetched or shown', () => {
    opens('guest', '/sign-in', 'Welcome back');
    cy.contains('Google').should('not.exist');
    cy.window()
      .then(({ performance }) => performance.getEntriesByType('resource').map(({ name }) => name))
      .then((fetched) => fetched.filter((name) => name.endsWith('.js') && !name.endsWith(AXE_SCRIPT)))
      .should('not.be.empty')
      .each((script: string) =>
        cy
          .request(script)
          .its('body')
          .should('not.match', /identitytoolkit|@firebase\//),
      );
  });
});
