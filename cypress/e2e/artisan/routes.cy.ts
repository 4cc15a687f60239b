import { VASE } from '../../support/data';
import { eachOpens, firstOf, opens } from '../../support/routes';

describe('each page of an artisan has real content, a quiet console and no fault that axe finds', () => {
  eachOpens('artisan', {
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
  });

  it('a conversation', () => {
    firstOf('artisan', '/conversations?as=artisan').then(({ id }) =>
      opens('artisan', `/artisan/messages/${id}`, 'Your message'),
    );
  });

  it('the editor of a listing', () => {
    cy.findPiece(VASE).then(({ id }) => opens('artisan', `/artisan/products/${id}`, VASE));
  });

  it('a packing slip', () => {
    firstOf('artisan', '/orders/artisan/my-orders?status=confirmed').then(({ id }) =>
      opens('artisan', `/artisan/orders/slips?orders=${id}`, 'Made and packed for you by'),
    );
  });
});
