import type { Ticket } from '../../../contract/wire/tickets';
import { eachOpens, firstOf, opens } from '../../support/routes';

describe('each page of support has real content, a quiet console and no fault that axe finds', () => {
  eachOpens('support', {
    '/admin/tickets': 'Forty toys for a school',
    '/admin/errors': 'POST /api/cart/add',
    '/admin/outbox?search=shopper@demo.test': 'is confirmed',
  });

  it('a ticket', () => {
    firstOf<Ticket>('support', '/admin/tickets?q=Forty+toys').then(({ id }) =>
      opens('support', `/admin/tickets/${id}`, 'Can one workshop make that many?'),
    );
  });

  it('a snapshot', () => {
    firstOf<Ticket>('support', '/admin/tickets?q=My+cart+is+empty').then(({ id }) =>
      opens('support', `/admin/tickets/${id}/snapshot`, 'auth/sessionExpired'),
    );
  });

  it('an order and its buyer', () => {
    firstOf<{ id: string; number: string; buyer: { id: string } }>(
      'support',
      '/admin/orders?q=shopper@demo.test',
    ).then(({ id, number, buyer }) => {
      opens('support', `/admin/orders/${id}`, number);
      opens('support', `/admin/users/${buyer.id}`, number);
    });
  });

  it('a reported conversation', () => {
    firstOf('support', '/admin/conversations').then(({ id }) =>
      opens('support', `/admin/conversations/${id}`, 'twenty pieces'),
    );
  });
});
