import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which keeps what it is given. */
export function mailServerForFile() {
  const received = [];
  const refusals = new Map();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss/word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.get(address);
      done(responseCode && Object.assign(new Error('Not for this mailbox'), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => new Promise((closed) => server.close(closed)));

  return {
    url: () => `smtp://karigar:p%40ss%2Fword@127.0.0.1:${server.server.address().port}`,
    /** The code that each address is refused with. */
    refusals,
    received,
    mailboxOf: ({ email }) => received.filter(({ recipients }) => recipients.includes(email)),
  };
}
