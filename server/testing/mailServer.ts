import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which keeps what it is given. */
export function mailServer() {
  const received = [];
  const refusals = new Map();
  const options = {
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss/word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.get(address);
      done(responseCode && Object.assign(new Error('Not for this mailbox'), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const whole = await buffer(stream).catch(done);
      if (!whole) return;
      received.push({ ...(await PostalMime.parse(whole)), recipients });
      done();
    },
  };
  let server;

  return {
    received,
    async open(port = 0) {
      // A sender that is killed resets its connection.
      server = new SMTPServer(options).on('error', () => undefined);
      await once(server.listen(port, '127.0.0.1'), 'listening');
    },
    close: () => new Promise((closed) => server.close(closed)),
    url: () => `smtp://karigar:p%40ss%2Fword@127.0.0.1:${server.server.address().port}`,
    /** The code that each address is refused with. */
    refusals,
    received,
    mailboxOf: ({ email }) => received.filter(({ recipients }) => recipients.includes(email)),
  };
}

export function mailServerForFile() {
  const server = mailServer();
  beforeAll(() => server.open());
  afterAll(() => server.close());
  return server;
}
