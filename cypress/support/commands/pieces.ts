import type { NewProduct } from '../../../contract/requests/catalog';
import type { Picture, Product, ProductPage } from '../../../contract/wire/catalog';
import { PIXEL, unique } from '../data';
import type { Person, Who } from './people';

declare global {
  namespace Cypress {
    interface Chainable {
      /** Lists a jar at ₹1,050, with five in stock. It leaves the shop when the spec ends. */
      makePiece(artisan: Who, piece?: Partial<NewProduct>): Chainable<Product>;
      /** Yields the name of its file. Messages, returns and certificates take only private ones. */
      makePhoto(owner: Person, photo?: { isPrivate?: boolean }): Chainable<string>;
      /** The piece that a search for these words finds first. */
      findPiece(words: string): Chainable<Product>;
      /** The same, with enough of it in stock, however much earlier runs have bought. */
      stockPiece(words: string): Chainable<Product>;
    }
  }
}

const ENOUGH = 7;

const made: string[] = [];

export function withdrawMadePieces(): void {
  for (const id of made.splice(0)) cy.api('admin', 'DELETE', `/products/${id}`);
}

const read = (id: string) => cy.api<{ product: Product }>('guest', 'GET', `/products/${id}`).its('product');

Cypress.Commands.add('makePiece', (artisan, piece = {}) =>
  cy
    .api<{ product: Product }>(artisan, 'POST', '/products', {
      ...{ title: unique('Jar'), description: 'A jar.', category: 'pottery', price: 1050_00, stock: 5 },
      ...piece,
    })
    .then(({ product }) => {
      made.push(product.id);
      return product;
    }),
);

Cypress.Commands.add('makePhoto', ({ token }, { isPrivate = false } = {}) => {
  const body = new FormData();
  body.set('image', new Blob([Uint8Array.from(PIXEL)]), 'photo.png');
  return (
    cy
      .request<ArrayBuffer>({
        method: 'POST',
        url: `/api/images/upload?private=${isPrivate}`,
        body,
        auth: { bearer: token },
      })
      // Cypress answers a form with bytes.
      .then((answer) => (JSON.parse(new TextDecoder().decode(answer.body)) as Picture).file)
  );
});

Cypress.Commands.add('findPiece', (words) =>
  cy.api<ProductPage>('guest', 'GET', `/products?${new URLSearchParams({ q: words })}`).then(({ items }) => {
    expect(items, `pieces found by “${words}”`).not.to.have.length(0);
    return read(items[0].id);
  }),
);

Cypress.Commands.add('stockPiece', (words) =>
  cy.findPiece(words).then(({ id, variants }) => {
    for (const variant of variants.filter(({ stock }) => stock < ENOUGH))
      cy.api('admin', 'PUT', `/products/${id}`, { variant: { id: variant.id, stock: ENOUGH } });
    return read(id);
  }),
);
