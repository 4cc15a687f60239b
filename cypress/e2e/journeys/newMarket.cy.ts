import { PASSWORD } from '../../support/data';
import { dialog, fillIn, pathIs, press } from '../../support/steps';

const ADMIN = 'chair@example.test';
const POTTER = 'potter@example.test';
const BUYER = 'buyer@example.test';
const LAMP = 'Terracotta lamp & stand';

/** A phone's photo, in size. Noise keeps it from compressing to nothing. */
const photo = (fileName: string, colour: string) =>
  cy.document().then(async (document) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 4000, 3000);
    for (let dot = 0; dot < 40_000; dot++) pen.strokeRect((dot * 7919) % 4000, (dot * 104_729) % 2999, 6, 6);
    const blob = await new Promise<Blob>((resolve) =>
      canvas.toBlob((made) => made && resolve(made), 'image/jpeg', 0.95),
    );
    return { fileName, mimeType: 'image/jpeg', contents: Cypress.Buffer.from(await blob.arrayBuffer()) };
  });

const nothingScrollsSideways = () =>
  cy
    .document()
    .should(({ documentElement: page }) => expect(page.scrollWidth).to.be.at.most(page.clientWidth));

// One market's first day, so each test goes on from the one before.
describe('a real market, from nothing', { baseUrl: Cypress.env('newMarket') }, () => {
  it('gets its first admin from the command line', () => {
    // Cypress starts a test again when it first visits another origin, so that comes before the command.
    cy.visit('/shop');
    cy.task('karigar', {
      args: ['admin', 'create', '--email', ADMIN, '--name', 'Chair'],
      input: PASSWORD,
    }).should('contain', 'is now an admin');
    cy.contains('The shelves are being stocked');
    cy.contains('Demo shop').should('not.exist');
  });

  it('takes an artisan’s application', () => {
    cy.visit('/start-selling');
    cy.contains('You keep');
    press('Apply to sell');
    fillIn({ 'Your name': 'Mitti Works', 'E-mail': POTTER, Password: PASSWORD, 'Password again': PASSWORD });
    press('Create account');
    pathIs('/seller-onboarding');
    fillIn({
      Town: 'Bagru',
      'What you make': 'Terracotta',
      Years: '12',
      'About your work': 'Lamps from river clay.',
    });
    press('Save and continue');
    fillIn({
      'Workshop address': '4 Kiln Lane',
      State: 'Rajasthan',
      PIN: '303 007',
      'Phone for': '98765 43210',
    });
    fillIn({ PAN: 'abcpe1234f' });
    cy.get('[name=gstin]').type('08ABCPE1234F1ZB');
    press('Save and continue');
    fillIn({
      'Account holder': 'Mitti Works',
      IFSC: 'SBIN0001234',
      'Account number': '123456789012',
      'Account number again': '123456789012',
    });
    press('Save and continue');
    cy.contains('label', 'made by hand').click();
    press('Send the application');
    pathIs('/seller-success');
    press('Start a listing');
    cy.contains('waiting for the market’s answer');
    cy.contains('button', 'Publish').should('not.exist');
  });

  it('lets the admin approve it', () => {
    cy.visit('/admin');
    fillIn({ 'E-mail': ADMIN, Password: `${PASSWORD}{enter}` });
    cy.get('main').contains('a', 'Applications').click();
    cy.get('main')
      .contains('button', /^Approve$/)
      .click();
    cy.contains('Mitti Works is approved');
    cy.get('nav').contains('Audit log').click();
    cy.contains('approved the application of Mitti Works');
  });

  it('lists a piece with photos and variants, at 360 px', () => {
    cy.viewport(360, 740);
    cy.visitAs({ email: POTTER, password: PASSWORD }, '/artisan/products/new');
    photo('front.jpg', 'sienna').then((front) =>
      photo('side.jpg', 'peru').then((side) =>
        cy.get('input[aria-label="Choose photos"]').selectFile([front, side], { force: true }),
      ),
    );
    fillIn({
      'Describe photo 2': 'From the side',
      Title: LAMP,
      Description: 'Thrown and pierced by hand.',
      Price: '₹1,299',
    });
    cy.get('[aria-label="Move photo 2 earlier"]').click();
    cy.get('[name=category]').select('Pottery');
    cy.contains('summary', 'Options').click();
    press('Add an option');
    fillIn({ 'Option 1': 'Size', 'Choices for option 1': 'Small, Large{enter}' });
    cy.get('[name="rows.0.stock"]').type('3');
    cy.get('[name="rows.1.stock"]').type('2');
    cy.get('[name="rows.1.price"]').type('{selectAll}1,800');
    cy.window().its('localStorage').invoke('getItem', 'karigar:drafts').should('contain', '1,800');

    cy.reload();
    cy.contains('changes that you had not saved');
    cy.contains('From ₹1,299');
    nothingScrollsSideways();
    press('Publish');
    cy.get(`article[aria-label="${LAMP}"]`).should('contain', 'On sale').and('contain', '5 in all');
    nothingScrollsSideways();
    cy.findPiece(LAMP).its('imageAlts').should('eql', ['From the side', '']);
  });

  it('imports a catalogue as Excel saves it', () => {
    cy.visitAs({ email: POTTER, password: PASSWORD }, '/artisan/products');
    press('Import');
    const contents = Cypress.Buffer.from(
      '\uFEFFTitle;Price;Stock\r\nWater pot;450,50;4\r\n\r\nनीला दीया;60;40\r\n',
    );
    cy.get('input[aria-label="Catalogue file"]').selectFile(
      { contents, fileName: 'list.csv' },
      { force: true },
    );
    press('Import 2 pieces');
    press('See your pieces');
    cy.get('[aria-label="Price of Water pot"]').should('have.value', '450.50');
    cy.get('[aria-label="Stock of नीला दीया"]').type('{selectAll}35{enter}');
    cy.contains('Saved');
    cy.findPiece('दीया').its('stock').should('eq', 35);
  });

  it('sells it for cash on delivery', () => {
    cy.visit('/sign-up');
    fillIn({ 'Your name': 'Nila Rao', 'E-mail': BUYER, Password: PASSWORD, 'Password again': PASSWORD });
    press('Create account');
    cy.contains('New from the workshops');
    cy.get('[type=search]').type('lamp{enter}');
    cy.contains('h1', 'Results for');
    press(LAMP);
    press('Large');
    press('Add to cart');
    dialog().contains('a', 'Checkout').click();
    fillIn({ Phone: '9000000001', House: '12 Temple Road', Town: 'Kochi', State: 'Kerala', PIN: '682020' });
    press('Save address');
    cy.contains('Pay online').should('not.exist');
    press('Place order for ₹1,800');
    pathIs('/order-success');
  });

  it('ships it, at 360 px', () => {
    cy.viewport(360, 740);
    cy.visitAs({ email: POTTER, password: PASSWORD }, '/artisan-dashboard');
    cy.contains('a', 'To ship').should('contain', '1').click();
    press('Print slip');
    cy.contains('Cash on delivery: collect ₹1,800');
    cy.go('back');
    cy.get('article').should('contain', 'Size: Large').contains('button', 'Ship').click();
    fillIn({ Carrier: 'Delhivery', 'Tracking number': '1234567890' });
    nothingScrollsSideways();
    press('Mark as shipped');
    cy.contains('Nothing to ship');
  });

  it('shows the sale in the artisan’s charts, and the admin’s', () => {
    for (const [who, address] of [
      [POTTER, '/artisan-dashboard'],
      [ADMIN, '/admin'],
    ]) {
      cy.visitAs({ email: who, password: PASSWORD }, address);
      cy.contains('button', 'Sales').should('contain', '₹1,800');
      cy.contains('button', 'Views').should('contain', 'Views1');
      cy.contains('1 sold · ₹1,800');
      cy.get<SVGRectElement>('[aria-label=Figures] rect[height]').should((bars) => {
        expect(
          [...bars].filter((bar) => bar.matches('[class*=Bar]') && bar.getBBox().height > 50),
        ).to.have.length(1);
      });
    }
  });
});
