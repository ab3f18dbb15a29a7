declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress types its commands this way.
  namespace Cypress {
    interface Chainable {
      /** Visits a page and waits until React has taken it over. */
      visitHydrated(path: string, options?: Partial<VisitOptions>): Chainable<JQuery<HTMLElement>>;
    }
  }
}

Cypress.Commands.add('visitHydrated', (path, options) => {
  cy.visit(path, options);
  return cy.get<HTMLElement>('html[data-hydrated]');
});

export {};
