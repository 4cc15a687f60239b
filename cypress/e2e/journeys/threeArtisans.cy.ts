import type { Person, Shopper } from '../../support/commands/people';
import { PIXEL, unique } from '../../support/data';
import { dialog, fillIn, inDialog, parcelFrom, press } from '../../support/steps';

const [BROKEN, LOST, SOUND] = ['Thin Walls', 'Far Road', 'Good Kiln'].map(unique);
const REFERENCE = `UTR${Date.now()}`;

describe('an order from three artisans', () => {
  const makers: Record<string, Person> = {};
  let buyer: Shopper;
  let order: string;

  before(() => {
    cy.makeShopper().then((shopper) => (buyer = shopper));
    for (const name of [BROKEN, LOST, SOUND]) {
      cy.makeArtisan({ name })
        .then((maker) => cy.makePiece((makers[name] = maker)))
        .then((piece) => cy.addToCart(buyer, piece, { quantity: name === BROKEN ? 2 : 1 }));
    }
  });

  it('is paid, and shipped', () => {
    cy.visitAs(buyer, '/checkout');
    press('Continue to pay ₹4,200');
    cy.contains('button', 'Pay ₹4,200').click();
    cy.contains('Payment received');
    cy.location('search').then((search) => {
      order = String(new URLSearchParams(search).get('order'));
      for (const maker of Object.values(makers)) cy.deliverOrder(maker, { id: order });
    });
  });

  it('has one piece arrive broken, and one parcel not at all', () => {
    cy.visitAs(buyer, `/orders?order=${order}`);
    parcelFrom(BROKEN).contains('button', 'Return or report').click();
    dialog().find('select').first().select('1');
    dialog().find('[type=file]').selectFile({ contents: PIXEL, fileName: 'crack.png' }, { force: true });
    dialog()
      .find('img')
      .then(([{ src }]) => cy.request(src))
      .its('headers.content-type')
      .should('eq', 'image/webp');
    fillIn({ 'Tell the artisan': 'One is cracked through' });
    inDialog('Send the request');
    parcelFrom(BROKEN).should('contain', 'Return: damaged').and('contain', 'Worth ₹1,050');

    parcelFrom(LOST).contains('button', 'It has not arrived').click();
    inDialog('It has not arrived');
    parcelFrom(LOST).should('contain', 'Claim: not arrived');
  });

  it('has the broken piece refunded by its artisan', () => {
    cy.visitAs(makers[BROKEN], '/artisan-dashboard');
    cy.contains('a', 'Open returns').should('contain', '1').click();
    cy.contains('One is cracked through');
    press('Refund ₹1,050');
    inDialog('Refund ₹1,050');
    cy.contains('Both sides have been told');
  });

  it('has the ignored claim go to an admin, who refunds the lost parcel', () => {
    cy.moveClock({ days: 8 });
    cy.visitAs(makers[LOST], '/artisan/earnings');
    cy.contains('summary', 'Frozen');

    cy.visitAs('admin', '/admin/returns');
    cy.contains('[role=row]', LOST).should('contain', 'With the market').find('a').click();
    press('Refund ₹1,050');
    inDialog('Refund ₹1,050');
    cy.contains('Lost on the way');

    cy.visitAs(buyer, `/orders?order=${order}`);
    for (const shop of [BROKEN, LOST])
      parcelFrom(shop).should('contain', '₹1,050 refunded').and('contain', 'CN/');
    cy.contains('You have paid ₹4,200, and got ₹2,100 back');
  });

  it('pays the other two for what was kept, with the books in order', () => {
    cy.visitAs('admin', '/admin/payouts');
    for (const shop of [BROKEN, SOUND]) cy.contains('[role=row]', shop).should('contain', '₹950.60');
    cy.contains(LOST).should('not.exist');
    cy.contains('button', /^Pay \d+ artisans/).click();
    inDialog(/^Pay \d+ artisans/);
    cy.contains('[role=tab]', 'Batches').click();
    cy.intercept('POST', '/api/admin/batches/*/file').as('file');
    press('Bank-transfer file');
    cy.wait('@file').its('response.body').should('contain', `"${SOUND}","123456789012","SBIN0001234",950.6,`);
    cy.contains('[role=row]', SOUND).contains('button', 'Record as paid').click();
    fillIn({ 'Bank’s reference': REFERENCE });
    inDialog('Record as paid');
    cy.contains('[role=row]', REFERENCE);
    cy.get('nav').contains('a', 'Ledger').click();
    cy.contains('The books are in order');

    cy.visitAs(makers[SOUND], '/artisan/earnings');
    cy.contains('summary', /In payout PO\d+/).click();
    cy.contains('dl', 'To your balance')
      .should('contain', '₹1,050.00')
      .and('contain', '₹94.40')
      .and('contain', '₹950.60');
    cy.contains('[role=tab]', 'Payouts').click();
    cy.contains(REFERENCE);
  });
});
