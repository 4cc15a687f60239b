import type { PostCard } from '../../../contract/wire/journal';
import { eachOpens, firstOf, opens } from '../../support/routes';

describe('each page of an admin has real content, a quiet console and no fault that axe finds', () => {
  eachOpens('admin', {
    '/admin': 'Late to ship',
    '/admin/orders': /KG-\d+/,
    '/admin/returns': 'Return: change of mind',
    '/admin/payouts': 'Neel Ghar Pottery',
    '/admin/payouts?tab=batches': /PO\d+/,
    '/admin/ledger': 'The books are in order',
    '/admin/ledger?tab=postings&search=KG-': /KG-\d+/,
    '/admin/ledger?tab=reports': 'Month',
    '/admin/applications': 'Tala Patra Studio',
    '/admin/applications?tab=invitations': 'Invite an artisan',
    '/admin/certificates': 'Mark as checked',
    '/admin/artisans?search=Neel': 'Neel Ghar Pottery',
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
  });

  it('the editor of a post', () => {
    firstOf<PostCard>('guest', '/blog').then(({ id, title }) =>
      opens('admin', `/admin/journal/${id}`, title),
    );
  });
});
