import { createRequire } from 'node:module';

export interface MailServer {
  received: { messageId: string; subject: string; recipients: string[] }[];
  open(port: number): Promise<void>;
  close(): Promise<void>;
  url(): string;
}

/** The tests' SMTP server. It has no types, so what is used of it is declared here. */
export const { mailServer } = createRequire(__filename)('../../server/testing/mailServer') as {
  mailServer(): MailServer;
};
