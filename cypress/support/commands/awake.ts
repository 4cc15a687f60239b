const whenAwake = (window: Cypress.AUTWindow) =>
  new Cypress.Promise<Cypress.AUTWindow>((resolve) =>
    'asleep' in window.document.documentElement.dataset
      ? window.document.addEventListener('awake', () => resolve(window))
      : resolve(window),
  );

// A front page shows before its scripts have loaded, and so before `cy.visit` would be right to go on.
for (const command of ['visit', 'reload'] as const) {
  Cypress.Commands.overwrite(command, (go, ...args) => go(...args).then(whenAwake));
}

export {};
