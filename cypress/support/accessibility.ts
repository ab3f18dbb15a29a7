const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export function expectAccessible() {
  cy.window({ log: false }).then({ timeout: 60_000 }, async (page) => {
    // A card that is fading in has no settled colour to measure.
    page.document.getAnimations().forEach((animation) => animation.cancel());
    const { violations } = await page.axe.run({ runOnly: WCAG_22_AA, iframes: false });
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`).join('\n')).to.equal(
      '',
    );
  });
}

/** The pages' policy forbids eval, so axe is served as one of the site's own scripts. */
export function visitWithAxe(path, status = 200) {
  cy.request({ url: path, failOnStatusCode: false }).its('status').should('equal', status);
  cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((body) =>
    cy.intercept('/axe.js', { body, headers: { 'content-type': 'text/javascript; charset=utf-8' } }),
  );
  cy.visitHydrated(path, { failOnStatusCode: false });
  cy.get('main').should(status === 404 ? 'contain' : 'not.contain', 'Oops! page not found.');
  cy.document().then(
    (page) => void page.head.append(Object.assign(page.createElement('script'), { src: '/axe.js' })),
  );
  cy.window().its('axe');
}

/** Declares the audit of one page, which fails if the page answers with another status. */
export function auditPage(path, status = 200) {
  it(`${path} meets WCAG 2.2 AA, wide and at 320 px, and never scrolls sideways`, () => {
    visitWithAxe(path, status);
    expectAccessible();
    cy.viewport(320, 640);
    cy.get('html').should(([root]) => expect(root.scrollWidth).to.equal(root.clientWidth));
    expectAccessible();
  });
}
