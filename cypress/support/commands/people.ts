import type { Address, Session } from '../../../contract/wire/account';
import { ADDRESS, DEMO_PASSWORD, newEmail, PASSWORD, unique } from '../data';

export interface Credentials {
  email: string;
  password: string;
}

export interface Person extends Credentials {
  id: string;
  name: string;
  token: string;
}

export interface Shopper extends Person {
  addressId: string;
}

export type DemoAccount = 'shopper' | 'artisan' | 'artisan2' | 'support' | 'admin';
export type Who = DemoAccount | Person | Credentials;

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

declare global {
  namespace Cypress {
    interface Chainable {
      /** Opens a session by API. It leaves the browser as it is. */
      signIn(who: DemoAccount | Credentials): Chainable<Person>;
      /** Opens a page, signed in. */
      visitAs(who: Who, address: string, options?: Partial<VisitOptions>): Chainable<AUTWindow>;
      /** Calls a route under `/api`, and yields its answer. A refusal fails the test. */
      api<Answer = unknown>(
        who: Who | 'guest',
        method: Method,
        path: string,
        body?: object,
      ): Chainable<Answer>;
      /** A new account, with an address in Kerala. */
      makeShopper(shopper?: { name?: string; address?: Partial<Address> }): Chainable<Shopper>;
      /** A new workshop in Rajasthan, named as its owner is. It may sell, unless it is left `waiting` for approval. */
      makeArtisan(shop?: {
        name?: string;
        story?: string;
        address?: string;
        waiting?: boolean;
      }): Chainable<Person>;
    }
  }
}

const demoSessions = new Map<DemoAccount, Person>();

export const forgetDemoSessions = () => demoSessions.clear();

const enter = (door: 'signin' | 'signup', account: Credentials & { name?: string; role?: string }) =>
  cy
    .request<Session>('POST', `/api/auth/${door}`, account)
    .then(({ body: { token, user } }): Person => ({ ...account, id: user.id, name: user.name, token }));

function personOf(who: Who): Cypress.Chainable<Person> {
  if (typeof who !== 'string') return 'token' in who ? cy.wrap(who, { log: false }) : cy.signIn(who);
  const known = demoSessions.get(who);
  return known
    ? cy.wrap(known, { log: false })
    : cy.signIn(who).then((person) => void demoSessions.set(who, person));
}

Cypress.Commands.add('signIn', (who) => {
  const { email, password } =
    typeof who === 'string' ? { email: `${who}@demo.test`, password: DEMO_PASSWORD } : who;
  return enter('signin', { email, password });
});

Cypress.Commands.add('visitAs', (who, address, options = {}) =>
  personOf(who).then(({ token }) =>
    cy.visit(address, {
      ...options,
      onBeforeLoad(window) {
        window.localStorage.setItem('authToken', token);
        options.onBeforeLoad?.(window);
      },
    }),
  ),
);

Cypress.Commands.add('api', (who, method, path, body) => {
  const send = (headers = {}) =>
    cy.request({ method, url: `/api${path}`, body, headers }).then((response) => response.body);
  return who === 'guest'
    ? send()
    : personOf(who).then(({ token }) => send({ authorization: `Bearer ${token}` }));
});

Cypress.Commands.add('makeShopper', ({ name = 'Nila Rao', address } = {}) =>
  enter('signup', { name, email: newEmail(), password: PASSWORD }).then((person) =>
    cy
      .api<{ address: Address }>(person, 'POST', '/addresses', { ...ADDRESS, name, ...address })
      .then((saved) => ({ ...person, addressId: saved.address.id })),
  ),
);

Cypress.Commands.add(
  'makeArtisan',
  ({ name = unique('Workshop'), story = 'Pots from river clay.', address = '4 Kiln Lane', waiting } = {}) =>
    enter('signup', { name, email: newEmail('maker'), password: PASSWORD, role: 'artisan' }).then((maker) => {
      cy.api(maker, 'PUT', '/seller/application', {
        ...{ name, email: maker.email, location: 'Bagru' },
        ...{ craftType: 'Clay', experience: '9', description: story },
      });
      cy.api(maker, 'PUT', '/seller/business', {
        ...{ address, state: 'Rajasthan', pincode: '303007', phone: '9876543210' },
        ...{ pan: 'ABCPE1234F', gstin: '08ABCPE1234F1ZB' },
      });
      cy.api(maker, 'PUT', '/seller/bank', {
        holder: name,
        accountNumber: '123456789012',
        ifsc: 'SBIN0001234',
      });
      cy.api(maker, 'POST', '/seller/submit', { agrees: true });
      if (!waiting) cy.api('admin', 'POST', `/admin/artisans/${maker.id}/approve`);
      return cy.wrap(maker, { log: false });
    }),
);
