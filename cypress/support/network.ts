interface Requests {
  method?: string;
  /** A glob, for the path and the query. */
  url?: string;
  pathname?: string;
}

/** From here on, these requests fail as they do when nothing listens. Returns the step that ends that. */
export function cutOff(requests: Requests = { url: '/api/**' }): () => void {
  let isDown = true;
  cy.intercept(requests, (request) => {
    if (isDown) request.destroy();
  });
  return () => void cy.then(() => (isDown = false));
}

/** From here on, these requests stay on their way. Returns the step that lets them arrive. */
export function holdBack(requests: Requests): () => void {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  cy.intercept(requests, () => released);
  return () => void cy.then(() => release());
}

/** The server does what the first of these requests asks, and its answer never arrives. */
export function loseAnswer(requests: Requests): void {
  // Chrome repeats a request by itself when a connection that it had used before breaks, so this is a proxy's error.
  cy.intercept({ ...requests, times: 1 }, (request) => request.continue((answer) => answer.send(504, '')));
}
