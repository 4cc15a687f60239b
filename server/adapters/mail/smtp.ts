import { createTransport } from 'nodemailer';
import { Undeliverable, type Mailer } from './mailer';

const TIMEOUTS = { connectionTimeout: '15000', greetingTimeout: '15000', socketTimeout: '30000' };

const SIGN_IN_FIRST = 530;

interface SmtpError extends Error {
  command?: string;
  responseCode?: number;
}

export function smtpMailer({ url, from }: { url: string; from: string }): Mailer {
  // nodemailer reads options from the address's query, where the operator's own win.
  const server = new URL(url);
  for (const [name, ms] of Object.entries(TIMEOUTS)) {
    if (!server.searchParams.has(name)) server.searchParams.set(name, ms);
  }
  const transport = createTransport(server.href);
  const domain = /@([^\s>]+)/.exec(from)?.[1];
  return {
    check: async () => void (await transport.verify()),
    async send({ id, to, ...letter }) {
      try {
        await transport.sendMail({
          ...letter,
          from,
          to: { name: '', address: to },
          messageId: `<${id}@${domain}>`,
        });
      } catch (error) {
        // A wrong or missing password is a 5xx too, but once the operator mends it the letter should still go.
        const { command, responseCode = 0, message } = error as SmtpError;
        const isHopeless = command === 'RCPT TO' && responseCode >= 500 && responseCode !== SIGN_IN_FIRST;
        throw isHopeless ? new Undeliverable(message) : error;
      }
    },
  };
}
