import { passesAxe } from '../../support/axe';
import { newEmail, PASSWORD, STOLE } from '../../support/data';
import { dialog, field, fillIn, inDialog, pathIs, press, scanCard } from '../../support/steps';

const TITLE = 'Stole for Tara’s wedding';
const PHOTO = 'docs/home.webp';
const card = () => cy.get(`section[aria-label="${TITLE}"]`);
const thread = () => cy.get('[role=log]');

function attachPhoto() {
  dialog().find('[type=file]').selectFile(PHOTO, { force: true });
  dialog().find('[aria-label^=Remove]');
}

function postPhoto(words: string, isFinished = false) {
  card().contains('button', 'Post photos').click();
  attachPhoto();
  fillIn({ 'A word with them': words });
  if (isFinished) dialog().contains('label', 'The piece is finished').click();
  inDialog('Send');
  thread().contains('article', words).find('img');
}

describe('a commission', () => {
  const shopper = { name: 'Tara Bose', email: newEmail('tara'), password: PASSWORD };
  let conversation: string;
  const asShopper = () => cy.visitAs(shopper, conversation);
  const asArtisan = () => cy.visitAs('artisan2', `/artisan${conversation}`);

  it('begins with a question about a piece', () => {
    cy.api('guest', 'POST', '/auth/signup', shopper);
    cy.findPiece(STOLE).then(({ id }) => cy.visitAs(shopper, `/product/${id}`));
    cy.get('[aria-label^="Account of"]');
    press('Ask the maker');
    fillIn({ 'Your message': 'Could you stitch one in red?' });
    attachPhoto();
    inDialog('Send');
    thread().should('contain', STOLE).and('contain', 'Could you stitch one in red?');
    cy.location('pathname').then((path) => (conversation = path));
  });

  it('is quoted for a day that the workbench can keep', () => {
    cy.visitAs('artisan2', '/artisan/messages?tab=unread');
    cy.contains('a', 'Could you stitch one in red?').click();
    press('Send a quote');
    fillIn({
      'What you will make': TITLE,
      'Size, colours': 'Red, 200 × 56 cm.',
      Price: '10,500',
      Shipping: '210',
      'Working days': '6',
      'Ready by': new Date().toISOString().slice(0, 10),
    });
    field('Category').select('shawls-and-stoles');
    dialog().contains('₹3,150 to begin, ₹7,560 on approval');
    inDialog('Send the quote');
    dialog().contains('With your queue and days off');
    passesAxe();
    fillIn({ 'Ready by': new Date(Date.now() + 90 * 86_400_000).toISOString().slice(0, 10) });
    inDialog('Send the quote');
    card().should('contain', 'Quoted').and('contain', '₹10,710');
    thread().find('article').should('have.length', 2);
  });

  it('shows what cancelling refunds, and then takes the deposit', () => {
    asShopper();
    press('Review and accept');
    cy.contains('tr', 'before the work begins').should('contain', '₹3,150');
    cy.contains('tr', 'once it has begun').should('contain', 'Nothing');
    cy.contains('tr', 'after paying the balance').should('contain', '₹7,560');
    fillIn({
      Phone: '9876543210',
      House: '7 Lake View Road',
      Town: 'Kolkata',
      State: 'West Bengal',
      PIN: '700029',
    });
    press('Save address');
    cy.get('[role=radiogroup]').contains('7 Lake View Road');
    passesAxe();
    press('Accept and pay ₹3,150');
    press('Pay ₹3,150');
    card().should('contain', 'In the queue');
    pathIs(conversation);
  });

  it('is made, changed once, approved and paid for', () => {
    asArtisan();
    postPhoto('The ground is quilted');
    postPhoto('Here it is', true);

    asShopper();
    card().contains('button', 'Ask for a change').click();
    fillIn({ 'What should change?': 'A gold line along the edge' });
    inDialog('Ask for it');
    card().should('contain', 'Being made');

    asArtisan();
    thread().contains('A gold line along the edge');
    postPhoto('Now with gold', true);

    asShopper();
    card().contains('button', 'Approve').click();
    inDialog('Approve and pay');
    press('Pay ₹7,560');
    card().should('contain', 'Ready to ship');
    passesAxe();
  });

  it('brings the artisan’s next words without a reload', () => {
    asShopper();
    thread().contains('Paid the balance');
    cy.api('artisan2', 'POST', `${conversation.replace('messages', 'conversations')}/messages`, {
      text: 'It leaves tomorrow',
    });
    thread().contains('It leaves tomorrow');
  });

  it('ships with a card whose code opens its page, which says nothing of the buyer', () => {
    asArtisan();
    card().contains('a', 'Ship it').click();
    cy.contains('Paid in two stages: ₹3,150 and ₹7,560');
    cy.get('article').contains('button', 'Ship').click();
    fillIn({ Carrier: 'India Post', 'Tracking number': 'EE123456789IN' });
    inDialog('Mark as shipped');
    cy.get('article').should('contain', 'EE123456789IN').contains('a', /card/i).click();
    scanCard().then((address) => {
      cy.clearAllLocalStorage();
      cy.visit(new URL(address).pathname);
    });
    cy.get('main').should('contain', 'Khoai Kantha').and('contain', 'Bolpur');
    cy.get('main')
      .invoke('text')
      .should('not.match', /Tara|Kolkata|KG-|₹/);
    passesAxe();

    asShopper();
    card()
      .contains('a', /Order KG-/)
      .click();
    cy.contains('You have paid ₹10,710');
  });
});
