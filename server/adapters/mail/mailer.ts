export interface Envelope {
  /** The same on every try, so that a mailbox shows one letter even if it was handed over twice. */
  id: string;
  to: string;
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
}

/** The mail server has refused this letter for good, so trying again is no use. */
export class Undeliverable extends Error {}

export interface Mailer {
  send(envelope: Envelope): Promise<void>;
  /** Connects and signs in, and sends nothing. */
  check(): Promise<void>;
}
