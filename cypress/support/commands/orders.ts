import type { OrderRequest } from '../../../contract/requests/orders';
import type { Product } from '../../../contract/wire/catalog';
import type { GatewayOrder, Order, SignedPayment } from '../../../contract/wire/orders';
import type { Person, Shopper, Who } from './people';

export interface Sale {
  shopper: Shopper;
  artisan: Person;
  piece: Product;
  order: Order;
}

declare global {
  namespace Cypress {
    interface Chainable {
      /** Its first variant. */
      addToCart(
        shopper: Who,
        piece: Product,
        line?: { quantity?: number; note?: string },
      ): Chainable<unknown>;
      /** Orders the cart, with these pieces added. It then waits for its payment, unless `paymentMethod` is `cod`. */
      makeOrder(shopper: Shopper, pieces: Product[], choices?: Partial<OrderRequest>): Chainable<Order>;
      /** Pays what is due, at the test gateway. */
      payOrder(shopper: Who, order: Order): Chainable<Order>;
      /** Ships this artisan's parcel, and marks it as delivered. */
      deliverOrder(artisan: Who, order: Pick<Order, 'id'>): Chainable<Order>;
      /** A new shopper's paid order for a new artisan's piece. */
      makeSale(): Chainable<Sale>;
    }
  }
}

type Answer = { order: Order };

Cypress.Commands.add('addToCart', (shopper, { id, variants }, line = {}) =>
  cy.api(shopper, 'POST', '/cart/add', { productId: id, variantId: variants[0].id, ...line }),
);

Cypress.Commands.add('makeOrder', (shopper, pieces, choices = {}) => {
  for (const piece of pieces) cy.addToCart(shopper, piece);
  return cy
    .api<Answer>(shopper, 'POST', '/orders', {
      addressId: shopper.addressId,
      paymentMethod: 'online',
      ...choices,
    })
    .its('order');
});

Cypress.Commands.add('payOrder', (shopper, { id: orderId }) =>
  cy
    .api<GatewayOrder>(shopper, 'POST', '/payments/create-order', { orderId })
    .then(({ gatewayOrderId }) =>
      cy
        .api<SignedPayment>(shopper, 'POST', '/payments/mock/pay', { gatewayOrderId, outcome: 'success' })
        .then((payment) =>
          cy.api<Answer>(shopper, 'POST', '/payments/verify', { orderId, gatewayOrderId, ...payment }),
        ),
    )
    .its('order'),
);

Cypress.Commands.add('deliverOrder', (artisan, { id }) => {
  cy.api(artisan, 'PUT', `/orders/${id}/status`, {
    status: 'shipped',
    carrier: 'DTDC',
    trackingNumber: 'D1',
  });
  return cy.api<Answer>(artisan, 'PUT', `/orders/${id}/status`, { status: 'delivered' }).its('order');
});

Cypress.Commands.add('makeSale', () =>
  cy.makeShopper().then((shopper) =>
    cy.makeArtisan().then((artisan) =>
      cy.makePiece(artisan).then((piece) =>
        cy
          .makeOrder(shopper, [piece])
          .then((unpaid) => cy.payOrder(shopper, unpaid))
          .then((order) => ({ shopper, artisan, piece, order })),
      ),
    ),
  ),
);
