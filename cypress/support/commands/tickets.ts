import type { TicketRequest } from '../../../contract/requests/tickets';
import type { Ticket } from '../../../contract/wire/tickets';
import { unique } from '../data';
import type { Person } from './people';

declare global {
  namespace Cypress {
    interface Chainable {
      /** A ticket that waits for support's answer. */
      makeTicket(sender: Person, ticket?: Partial<TicketRequest>): Chainable<Ticket>;
    }
  }
}

Cypress.Commands.add('makeTicket', (sender, ticket = {}) =>
  cy
    .api<{ ticket: Ticket }>(sender, 'POST', '/tickets', {
      ...{ name: sender.name, email: sender.email, topic: 'order' },
      ...{ subject: unique('A chipped rim'), message: 'The jar came chipped.', ...ticket },
    })
    .its('ticket'),
);
