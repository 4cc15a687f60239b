import type { Who } from '../../support/commands/people';
import { htmlOf } from '../../support/html';
import { ELEMENT, markupMarket, typed } from '../../support/markup';

/** A page's address, and the fields that it shows. */
type Pages = Record<string, string>;

const SHELF = `/shop?${new URLSearchParams({ material: typed('material') })}`;

function isText(page: HTMLElement, fields: string) {
  expect(page.querySelectorAll(ELEMENT), 'elements made of typed text').to.have.length(0);
  const body = page.querySelector('body')?.cloneNode(true) as HTMLElement;
  for (const script of body.querySelectorAll('script')) script.remove();
  const shown = [
    body.textContent,
    ...[...page.querySelectorAll<HTMLInputElement>('input, textarea')].map(({ value }) => value),
    ...[...page.querySelectorAll('img')].map(({ alt }) => alt),
  ].join();
  const missing = fields.split(' ').filter((field) => !shown.includes(typed(field)));
  expect(missing.join(), 'fields that are not shown as typed').to.eq('');
}

function reads(who: Who | 'guest', pages: Pages) {
  for (const [address, fields] of Object.entries(pages)) {
    if (who === 'guest') cy.visit(address);
    else cy.visitAs(who, address);
    cy.document().should((page) => isText(page.documentElement, fields));
  }
}

describe('markup that is typed into a text field stays text', () => {
  const made = markupMarket();

  it('in the pages that the server draws, and in their heads', () => {
    for (const [address, title, fields] of [
      [`/product/${made.piece.id}`, 'title', 'title shop option variant question alt'],
      [`/artisan/${made.artisan.id}`, 'shop', 'shop tagline story title'],
      [`/blog/${made.postId}`, 'post', ''],
      [SHELF, '', 'title shop'],
      ['/', '', 'category'],
    ]) {
      htmlOf(address).then(([page]) => {
        expect(page.querySelectorAll(ELEMENT), address).to.have.length(0);
        if (fields) isText(page, fields);
        for (const data of page.querySelectorAll('script[type$=json]')) JSON.parse(data.textContent);
        if (!title) return;
        expect(page.querySelector('title')?.textContent).to.contain(typed(title));
        expect(page.querySelector('[property="og:title"]')?.getAttribute('content')).to.contain(typed(title));
      });
    }
  });

  it('for a guest', () =>
    reads('guest', {
      [`/product/${made.piece.id}`]:
        'title description material size care origin option variant question alt shop terms making gi review response',
      [`/artisan/${made.artisan.id}`]: 'shop craft town tagline story title review',
      [SHELF]: 'title shop',
      [`/artisans?search=${encodeURIComponent(typed('shop'))}`]: 'shop craft town',
      [`/piece/${made.serial}`]: 'title variant shop maker material record gi',
      '/categories': 'category',
      [`/shop?category=${made.categoryId}`]: 'category blurb',
      '/blog': 'post summary topic',
      [`/blog/${made.postId}`]: 'post body topic hashtag',
      '/contact': 'operator officer',
    }));

  it('for a shopper', () =>
    reads(made.shopper, {
      '/checkout': 'recipient street area city title variant note shop',
      [`/orders?order=${made.order.id}`]:
        'title variant note shop recipient street gift carrier tracking claim answer',
      '/account/reviews': 'title review response',
      '/messages': 'shop',
      [`/messages/${made.conversationId}`]: 'shop message reply quote wish',
      [`/commissions/${made.commissionId}`]: 'quote wish',
      [`/account/tickets/${made.ticketId}`]: 'subject ticket orderNo staff',
      '/profile': 'buyer',
    }));

  it('for an artisan', () => {
    reads(made.artisan, {
      '/artisan-dashboard': 'title',
      '/artisan/orders?tab=all': 'title variant note recipient street gift claim answer',
      [`/artisan/orders/slips?orders=${made.order.id}`]: 'shop title note recipient street area city gift',
      [`/artisan/orders/cards?orders=${made.order.id}`]: 'title shop',
      [`/artisan/products/${made.piece.id}`]: 'title description option',
      '/artisan/reviews': 'review response',
      [`/artisan/messages/${made.conversationId}`]: 'buyer message reply quote',
      '/artisan/certificates': 'gi holder number',
      '/artisan/profile': 'shop craft town tagline story',
      '/artisan/profile?tab=terms': 'terms holiday',
    });
    reads(made.declined, { '/seller-dashboard': 'refusal' });
  });

  it('for support', () =>
    reads('support', {
      [`/admin/orders/${made.order.id}`]: 'buyer shop title note street gift carrier tracking claim answer',
      [`/admin/users/${made.artisan.id}`]: 'maker shop story workshop',
      [`/admin/users/${made.shopper.id}?tab=mail`]: 'buyer',
      [`/admin/tickets/${made.ticketId}`]: 'buyer subject ticket orderNo staff',
      [`/admin/conversations/${made.conversationId}`]: 'buyer shop message reply abuse',
    }));

  it('for an admin', () =>
    reads('admin', {
      '/admin/reports': 'title description report buyer',
      '/admin/returns': 'shop',
      '/admin/applications?tab=invitations': 'invited',
      '/admin/search?tab=synonyms&search=markup': 'synonym',
      '/admin/audit?search=markup': 'refusal post',
      [`/admin/journal/${made.postId}`]: 'post summary body',
    }));
});
