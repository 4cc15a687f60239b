import { newEmail, PASSWORD, VASE } from '../../support/data';
import { dialog, field, fillIn, pathIs, press } from '../../support/steps';

const accountLanguage = () =>
  cy
    .window()
    .then(({ localStorage }) =>
      cy.request({ url: '/api/firebase-auth/me', auth: { bearer: localStorage.authToken } }),
    )
    .its('body.user.language');

describe('Hindi', () => {
  it('is chosen halfway through a form, and carries a shopper to an order', () => {
    const email = newEmail();
    cy.visit('/sign-up');
    fillIn({ 'Your name': 'नीला राव', 'E-mail': email });
    press('हिन्दी');
    cy.contains('h1', 'अपना खाता बनाएँ');
    cy.get('html').should('have.attr', 'lang', 'hi-IN');
    field('आपका नाम').should('have.value', 'नीला राव');
    field('ई-मेल').should('have.value', email);
    fillIn({ पासवर्ड: PASSWORD, 'दोबारा पासवर्ड': `${PASSWORD}{enter}` });
    cy.contains('खाता बन गया!');
    accountLanguage().should('eq', 'hi');

    cy.stockPiece(VASE).then(({ id }) => cy.visit(`/product/${id}`));
    cy.get('[aria-label="नीला राव का खाता"]');
    press('कार्ट में डालें');
    dialog().contains('a', 'चेकआउट').click();
    fillIn({ 'फ़ोन नंबर': '9876543210', मकान: '12 मंदिर मार्ग', कस्बा: 'जयपुर', राज्य: 'राजस्थान' });
    press('पता सेव करें');
    cy.contains('पिन कोड भरना ज़रूरी है');
    fillIn({ 'पिन कोड': '302001{enter}' });
    cy.contains('जयपुर, राजस्थान 302001');
    cy.contains('label', 'कैश ऑन डिलीवरी').click();
    press('का ऑर्डर करें');
    pathIs('/order-success');
    cy.contains('h1', 'ऑर्डर हो गया');

    cy.intercept('PATCH', '/api/firebase-auth/profile').as('saved');
    press('English');
    cy.contains('h1', 'Order placed');
    cy.wait('@saved');
    accountLanguage().should('eq', 'en');
  });
});
