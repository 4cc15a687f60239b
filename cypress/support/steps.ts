export const VASE = 'Cobalt surahi vase with trailing vines';
export const STOLE = 'Indigo kantha stole with running fish';
export const PASSWORD = 'a long password';

export const newEmail = (name = 'buyer') => `${name}${Date.now()}@example.test`;

export const field = (label) =>
  cy
    .contains('label', label)
    .invoke('attr', 'for')
    .then((id) => cy.get(`[id="${id}"]`));

export function fillIn(values) {
  for (const [label, value] of Object.entries(values)) field(label).type(value, { delay: 0 });
}

export const press = (text) => cy.contains('button, a', text).click();
export const dialog = () => cy.get('[role=dialog]');
export const parcelFrom = (shop) => cy.get(`section[aria-label="Parcel from ${shop}"]`);
export const pathIs = (path) => cy.location('pathname').should('eq', path);

export const piece = (title) => cy.request({ url: '/api/products', qs: { q: title } }).its('body.items.0');

export function signOut() {
  cy.get('[aria-label^="Account of"]').click();
  cy.contains('[role=menuitem]', 'Sign out').click();
  cy.contains('Signed out successfully');
}

/** By code: a new shopper with an address and this piece in the cart, at the checkout. */
export function checkOutWith(title) {
  cy.request('POST', '/api/auth/signup', { name: 'Ravi', email: newEmail(), password: PASSWORD }).then(
    ({ body: { token } }) => {
      const post = (url, body) => cy.request({ method: 'POST', url, body, auth: { bearer: token } });
      post('/api/addresses', {
        name: 'Ravi',
        phone: '9876543210',
        line1: '1 Canal Road',
        city: 'Kochi',
        state: 'Kerala',
        pincode: '682020',
      });
      piece(title).then(({ id, variants }) =>
        post('/api/cart/add', { productId: id, variantId: variants[0].id }),
      );
      cy.visit('/checkout', { onBeforeLoad: (window) => window.localStorage.setItem('authToken', token) });
    },
  );
}

/** By code, and then at this address. */
export const signedInAs = (email, address, password = PASSWORD) =>
  cy
    .request('POST', '/api/auth/signin', { email, password })
    .then(({ body: { token } }) =>
      cy.visit(address, { onBeforeLoad: (window) => window.localStorage.setItem('authToken', token) }),
    );

/** Photographs the first provenance card on the page, and yields the address in its code. */
export function scanCard() {
  let photo;
  cy.get('[data-card]')
    .first()
    .screenshot('card', { overwrite: true, onAfterScreenshot: (_card, { path }) => (photo = path) });
  return cy.then(() => cy.task('readCode', photo));
}
