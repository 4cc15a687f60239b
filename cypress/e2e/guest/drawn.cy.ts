import { VASE } from '../../support/data';
import { htmlOf } from '../../support/html';

describe('a front page', () => {
  it('arrives with its heading and picture, in the language of its visitor', () => {
    cy.findPiece(VASE).then(({ id, artisan }) => {
      const headings = {
        '/': /./,
        '/shop': /./,
        [`/product/${id}`]: new RegExp(VASE),
        [`/artisan/${artisan.id}`]: new RegExp(artisan.name),
      };
      const visitors = [
        [{ 'accept-language': 'en' }, 'Sign in'],
        [{ 'accept-language': 'hi-IN' }, 'साइन इन'],
        [{ 'accept-language': 'en', cookie: 'language=hi' }, 'साइन इन'],
      ] as const;
      for (const [url, heading] of Object.entries(headings)) {
        for (const [headers, signIn] of visitors) {
          htmlOf(url, headers).then(([page]) => {
            expect(page.querySelector('h1')?.textContent).to.match(heading);
            expect(page.querySelector('header')?.textContent).to.contain(signIn);
            expect(page.querySelector('main img[fetchpriority=high]')?.getAttribute('src')).to.contain(
              '.webp',
            );
          });
        }
      }
    });
  });

  it('shows what was searched for as text', () => {
    const words = '</script><b id="mine" style="color:red">$&';
    htmlOf(`/shop?${new URLSearchParams({ q: words })}`).then(([page]) => {
      expect(page.querySelector('h1')?.textContent).to.contain(words);
      expect(page.querySelector('#mine')).to.equal(null);
      expect(page.querySelector('#handover')?.textContent).to.satisfy(
        (json: string) => JSON.parse(json).answers.length > 0,
      );
    });
  });

  it('is taken over in place, and keeps a press that came before its scripts', () => {
    cy.stockPiece(VASE).then(({ id }) => {
      let heading: Element | null;
      cy.visit(`/product/${id}`, {
        onBeforeLoad: ({ document }) =>
          document.addEventListener('DOMContentLoaded', () => {
            heading = document.querySelector('h1');
            document.querySelector<HTMLElement>('[aria-label="Use the dark theme"]')?.click();
          }),
      });
      cy.get('html').should('have.attr', 'data-theme', 'dark');
      cy.contains('button', 'Add to cart').should('be.enabled');
      cy.get('h1').should(([shown]) => expect(shown).to.equal(heading));
    });
  });
});
