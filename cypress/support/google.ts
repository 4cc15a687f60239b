/**
 * Stands in for the two things that only Google can serve: its account chooser, and the script that carries the
 * chooser's answer back. The emulator checks that answer, and Firebase's own code does all the rest.
 */
export function answerGoogleAs(account: { email: string; name?: string }) {
  cy.window().then((window) => {
    let report: (answer: object) => void;
    const frame = {
      restyle: async () => undefined,
      ping: async () => undefined,
      register: (_name: string, handler: typeof report) => (report = handler),
      send: () => undefined,
    };
    const context = { open: (_options: object, whenOpen: (opened: object) => void) => whenOpen(frame) };
    Object.assign(window, { gapi: { iframes: { Iframe: Object, getContext: () => context } } });

    const claims = JSON.stringify({ sub: account.email, email_verified: true, ...account });
    const chooser = (address: string) => {
      const asked = new URL(address).searchParams;
      const authEvent = {
        type: asked.get('authType'),
        eventId: asked.get('eventId'),
        sessionId: 'chosen',
        urlResponse: `http://localhost/?${new URLSearchParams({ providerId: 'google.com', id_token: claims })}`,
      };
      setTimeout(() => report({ authEvent }));
      return { closed: false, focus: () => undefined, close: () => undefined };
    };
    cy.stub(window, 'open').callsFake(chooser).as('chooser');
  });
}
