import { answerGoogleAs } from '../support/google';
import { newEmail, PASSWORD } from '../support/data';
import { dialog, fillIn, pathIs, press, signOut } from '../support/steps';

const emulator = `http://${Cypress.env('emulator')}`;
const stored = (key: string) => cy.window().its('localStorage').invoke('getItem', key);

function signUp(email: string, door = '/sign-up') {
  cy.visit(door);
  fillIn({ 'Your name': 'Nila Rao', 'E-mail': email, Password: PASSWORD, 'Password again': PASSWORD });
  press('Create account');
}

function signIn(email: string, password = PASSWORD, door = '/sign-in') {
  cy.visit(door);
  fillIn({ 'E-mail': email, Password: `${password}{enter}` });
}

function continueWithGoogle(email: string, door = '/sign-in') {
  cy.visit(door);
  answerGoogleAs({ email, name: 'Ravi Iyer' });
  press('Continue with Google');
}

interface MailedCode {
  email: string;
  requestType: string;
  oobLink: string;
}

const mailedCode = (email: string, requestType: string) =>
  cy
    .request<{ oobCodes: MailedCode[] }>(`${emulator}/emulator/v1/projects/demo-karigar/oobCodes`)
    .then(({ body }) =>
      cy.wrap(
        body.oobCodes.findLast(
          (code) => code.email === email && code.requestType === requestType,
        ) as MailedCode,
      ),
    );

describe('with Firebase', () => {
  it('signs up by e-mail, stays signed in over a reload, and learns that the address is confirmed', () => {
    const email = newEmail();
    signUp(email);
    cy.contains('Account created successfully!');
    stored('idToken').should('match', /^ey.+\..+\./);
    stored('authToken').should('be.null');

    cy.visit('/account');
    cy.contains('Namaste, Nila Rao');
    cy.contains(`Please confirm ${email}`);
    mailedCode(email, 'VERIFY_EMAIL').then(({ oobLink }) =>
      cy.request({ url: oobLink, followRedirect: false }),
    );
    cy.reload();
    cy.contains('No orders here');
    cy.contains('Please confirm').should('not.exist');

    signOut();
    stored('idToken').should('be.null');
    signIn(email, 'not the password');
    cy.contains('That e-mail address and password do not match');
    signIn(email, PASSWORD, '/sign-in-artisan');
    cy.contains('This account is registered as user, not artisan');
    stored('idToken').should('be.null');
  });

  it('renews an ID token that has run out', () => {
    signUp(newEmail());
    cy.contains('Account created successfully!');
    stored('idToken').then((token) => {
      const [header, claims] = String(token).split('.');
      const stale = { ...JSON.parse(atob(claims.replaceAll('-', '+').replaceAll('_', '/'))), exp: 1 };
      localStorage.setItem('idToken', `${header}.${btoa(JSON.stringify(stale))}.`);
    });
    cy.visit('/addresses');
    cy.contains('No saved addresses');
  });

  it('signs in with Google through the forced chooser, and deletes the account through it too', () => {
    const email = newEmail();
    continueWithGoogle(email);
    cy.contains('Successfully signed in with Google!');
    cy.get('@chooser').should('be.calledWithMatch', encodeURIComponent('"prompt":"select_account"'));

    cy.visit('/account/security');
    answerGoogleAs({ email });
    press('Delete my account');
    press('Delete for good');
    cy.contains('Your account is deleted');
    stored('idToken').should('be.null');
  });

  it('gives whoever registered somebody else’s address no way in, once its owner comes with Google', () => {
    const email = newEmail();
    cy.request('POST', '/api/auth/signup', { name: 'Squatter', email, password: PASSWORD }).then(
      ({ body }) => {
        continueWithGoogle(email);
        cy.contains('Successfully signed in with Google!');
        cy.request({ url: '/api/cart', auth: { bearer: body.token }, failOnStatusCode: false })
          .its('status')
          .should('eq', 401);
      },
    );
    signOut();
    signIn(email);
    cy.contains('That e-mail address and password do not match');
  });

  it('shows a local user with the role asked for while the sync fails, and syncs later', () => {
    const email = newEmail();
    let isDown = true;
    cy.intercept('/api/firebase-auth/sync', (request) =>
      isDown ? request.reply(500) : request.continue(),
    ).as('sync');
    cy.request('POST', `${emulator}/identitytoolkit.googleapis.com/v1/accounts:signUp?key=any`, {
      email,
      password: PASSWORD,
    });

    signIn(email, PASSWORD, '/sign-in-artisan');
    pathIs('/artisan-dashboard');
    cy.reload();
    cy.get(`[aria-label="Account of ${email.split('@')[0]}"]`);
    cy.contains('Your account is not ready yet').then(() => (isDown = false));
    cy.contains('Nothing sold in this period');
  });

  it('changes and resets a password that Firebase holds', () => {
    const email = newEmail();
    signUp(email);
    cy.contains('Account created successfully!');
    cy.visit('/account/security');
    press('Change password');
    fillIn({
      'Current password': PASSWORD,
      'New password': 'the second one',
      'Password again': 'the second one{enter}',
    });
    cy.contains('Your password is changed');
    dialog().should('not.exist');
    signOut();

    cy.visit('/forgot-password');
    fillIn({ 'E-mail': `${email}{enter}` });
    cy.contains('Look in your inbox');
    mailedCode(email, 'PASSWORD_RESET').should('have.property', 'oobLink');
    signIn(email, 'the second one');
    cy.contains('Successfully signed in!');
  });

  it('still lets built-in accounts in, and keeps their addresses taken', () => {
    signUp('shopper@demo.test');
    cy.contains('This e-mail address already has an account');
    signIn('admin@demo.test', 'karigar-demo', '/admin');
    cy.contains('Market admin');
    stored('idToken').should('be.null');
  });
});
