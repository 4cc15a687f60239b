import { dialog, fillIn, newEmail, parcelFrom, PASSWORD, press, signedInAs } from '../support/steps';

const DEMO = 'karigar-demo';
const ADMIN = 'admin@demo.test';
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const call = ({ token }, method, url, body = undefined) =>
  cy.request({ method, url: `/api${url}`, body, auth: { bearer: token } }).its('body');
const enter = (route, account) => cy.request('POST', `/api/auth/${route}`, account).its('body');
const inDialog = (text) => dialog().contains('button', text).click();

/** By code: a new workshop with one piece at ₹1,050. */
function workshop(admin, name) {
  const email = newEmail(name.replace(/\W/g, ''));
  return enter('signup', { name, email, password: PASSWORD, role: 'artisan' }).then((maker) => {
    call(maker, 'PUT', '/seller/application', {
      name,
      email,
      location: 'Bagru',
      craftType: 'Clay',
      experience: '9',
      description: 'Pots from river clay.',
    });
    call(maker, 'PUT', '/seller/business', {
      address: '4 Kiln Lane',
      state: 'Rajasthan',
      pincode: '303007',
      phone: '9876543210',
      pan: 'ABCPE1234F',
      gstin: '08ABCPE1234F1ZB',
    });
    call(maker, 'PUT', '/seller/bank', { holder: name, accountNumber: '123456789012', ifsc: 'SBIN0001234' });
    call(maker, 'POST', '/seller/submit', { agrees: true });
    call(admin, 'POST', `/admin/artisans/${maker.user.id}/approve`);
    return call(maker, 'POST', '/products', {
      title: `Jar by ${name}`,
      description: 'A jar.',
      category: 'pottery',
      price: 1050_00,
      stock: 2,
    }).then(({ product }) => ({ ...maker, name, email, product }));
  });
}

// It moves the demo's clock, so its name puts it after the other specs.
describe('an order from three artisans', () => {
  const makers = {};
  const buyer = { email: '' };
  let order;

  before(() => {
    buyer.email = newEmail();
    enter('signin', { email: ADMIN, password: DEMO }).then((admin) => {
      for (const [key, name] of Object.entries({
        broken: 'Thin Walls',
        lost: 'Far Road',
        sound: 'Good Kiln',
      })) {
        workshop(admin, name).then((maker) => (makers[key] = maker));
      }
    });
  });

  after(() => {
    cy.task('skipDays', 0);
    for (const maker of Object.values(makers)) call(maker, 'DELETE', `/products/${maker.product.id}`);
  });

  it('is paid, and shipped', () => {
    enter('signup', { name: 'Nila Rao', email: buyer.email, password: PASSWORD }).then((nila) => {
      call(nila, 'POST', '/addresses', {
        name: 'Nila Rao',
        phone: '9876543210',
        line1: '1 Canal Road',
        city: 'Kochi',
        state: 'Kerala',
        pincode: '682020',
      });
      for (const { product } of Object.values(makers))
        call(nila, 'POST', '/cart/add', {
          productId: product.id,
          quantity: product === makers.broken.product ? 2 : 1,
        });
    });
    signedInAs(buyer.email, '/checkout');
    press('Continue to pay ₹4,200');
    cy.contains('button', 'Pay ₹4,200').click();
    cy.contains('Payment received');
    cy.location('search').then((search) => {
      order = new URLSearchParams(search).get('order');
      for (const maker of Object.values(makers)) {
        for (const status of ['shipped', 'delivered'])
          call(maker, 'PUT', `/orders/${order}/status`, { status, carrier: 'DTDC', trackingNumber: 'D1' });
      }
    });
  });

  it('has one piece arrive broken, and one parcel not at all', () => {
    signedInAs(buyer.email, `/orders?order=${order}`);
    parcelFrom('Thin Walls').contains('button', 'Return or report').click();
    dialog().find('select').first().select('1');
    dialog()
      .find('[type=file]')
      .selectFile({ contents: Cypress.Buffer.from(PIXEL, 'base64'), fileName: 'crack.png' }, { force: true });
    dialog()
      .find('img')
      .then(([{ src }]) => cy.request(src))
      .its('headers.content-type')
      .should('eq', 'image/webp');
    fillIn({ 'Tell the artisan': 'One is cracked through' });
    inDialog('Send the request');
    parcelFrom('Thin Walls').should('contain', 'Return: damaged').and('contain', 'Worth ₹1,050');

    parcelFrom('Far Road').contains('button', 'It has not arrived').click();
    inDialog('It has not arrived');
    parcelFrom('Far Road').should('contain', 'Claim: not arrived');
  });

  it('has the broken piece refunded by its artisan', () => {
    signedInAs(makers.broken.email, '/artisan-dashboard');
    cy.contains('a', 'Open returns').should('contain', '1').click();
    cy.contains('One is cracked through');
    press('Refund ₹1,050');
    inDialog('Refund ₹1,050');
    cy.contains('Both sides have been told');
  });

  it('has the ignored claim go to an admin, who refunds the lost parcel', () => {
    cy.task('skipDays', 8);
    signedInAs(makers.lost.email, '/artisan/earnings');
    cy.contains('summary', 'Frozen');

    signedInAs(ADMIN, '/admin/returns', DEMO);
    cy.contains('[role=row]', 'Far Road').should('contain', 'With the market').find('a').click();
    press('Refund ₹1,050');
    inDialog('Refund ₹1,050');
    cy.contains('Lost on the way');

    signedInAs(buyer.email, `/orders?order=${order}`);
    for (const shop of ['Thin Walls', 'Far Road'])
      parcelFrom(shop).should('contain', '₹1,050 refunded').and('contain', 'CN/');
    cy.contains('You have paid ₹4,200, and got ₹2,100 back');
  });

  it('pays the other two for what was kept, with the books in order', () => {
    signedInAs(ADMIN, '/admin/payouts', DEMO);
    for (const shop of ['Thin Walls', 'Good Kiln'])
      cy.contains('[role=row]', shop).should('contain', '₹950.60');
    cy.contains('Far Road').should('not.exist');
    cy.contains('button', /^Pay \d+ artisans/).click();
    inDialog(/^Pay \d+ artisans/);
    cy.contains('[role=tab]', 'Batches').click();
    cy.intercept('POST', '/api/admin/batches/*/file').as('file');
    press('Bank-transfer file');
    cy.wait('@file')
      .its('response.body')
      .should('contain', '"Good Kiln","123456789012","SBIN0001234",950.6,');
    cy.contains('[role=row]', 'Good Kiln').contains('button', 'Record as paid').click();
    fillIn({ 'Bank’s reference': 'UTR0042' });
    inDialog('Record as paid');
    cy.contains('[role=row]', 'UTR0042');
    cy.get('nav').contains('a', 'Ledger').click();
    cy.contains('The books are in order');

    signedInAs(makers.sound.email, '/artisan/earnings');
    cy.contains('summary', /In payout PO\d+/).click();
    cy.contains('dl', 'To your balance')
      .should('contain', '₹1,050.00')
      .and('contain', '₹94.40')
      .and('contain', '₹950.60');
    cy.contains('[role=tab]', 'Payouts').click();
    cy.contains('UTR0042');
  });
});
