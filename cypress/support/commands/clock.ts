import type { DemoTime } from '../../../contract/wire/clock';
import { forgetDemoSessions } from './people';

declare global {
  namespace Cypress {
    interface Chainable {
      /**
       * Puts the demo's clock forward for the rest of the spec, and yields its time once all that fell due is done.
       * Pages that are opened from then on have the same date.
       */
      moveClock(by: { days?: number; hours?: number; minutes?: number }): Chainable<Date>;
    }
  }
}

// A suite may set another `baseUrl`, for a market that has no such clock.
const DEMO: string = Cypress.env('demo');

let aheadSeconds = 0;

const setClock = (seconds: number) =>
  cy.api<DemoTime>('admin', 'PUT', '/demo/clock', { aheadSeconds: seconds }).then(({ now }) => {
    aheadSeconds = seconds;
    // They may have run out.
    forgetDemoSessions();
    return new Date(now);
  });

export function putClockRight(): void {
  if (Cypress.config('baseUrl') !== DEMO) return;
  cy.api<DemoTime>('guest', 'GET', '/demo/clock').then((time) => {
    if (time.aheadSeconds > 0) setClock(0);
  });
}

Cypress.Commands.add('moveClock', ({ days = 0, hours = 0, minutes = 0 }) =>
  setClock(aheadSeconds + ((days * 24 + hours) * 60 + minutes) * 60),
);

// `cy.clock` would stop the page's time, and last for one test only.
Cypress.on('window:before:load', (window) => {
  if (aheadSeconds === 0) return;
  const now = () => Date.now() + aheadSeconds * 1000;
  window.Date = new Proxy(window.Date, {
    construct: (real, given, kind) => Reflect.construct(real, given.length > 0 ? given : [now()], kind),
    get: (real, key) => (key === 'now' ? now : Reflect.get(real, key)),
  });
});
