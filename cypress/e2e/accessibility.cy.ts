const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const PAGES = [
  '/',
  '/welcome',
  '/about',
  '/services',
  '/counter',
  '/contact',
  '/services/cloud-security-in-chennai',
  '/services/application-security/websecfeatures-details-in-chennai',
  '/privacy-policy',
  '/blog',
  '/blog?q=nothing-matches',
  '/blog/sql-injection-blog',
  '/blog/cve-2025-7850',
  '/blog/kitchen-sink',
  '/advisories',
  '/no-such-page',
];

function expectAccessible() {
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
function visitWithAxe(path) {
  cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((body) =>
    cy.intercept('/axe.js', { body, headers: { 'content-type': 'text/javascript; charset=utf-8' } }),
  );
  cy.visitHydrated(path, { failOnStatusCode: false });
  cy.document().then(
    (page) => void page.head.append(Object.assign(page.createElement('script'), { src: '/axe.js' })),
  );
  cy.window().its('axe');
}

for (const path of PAGES) {
  it(`${path} meets WCAG 2.2 AA, wide and at 320 px, and never scrolls sideways`, () => {
    visitWithAxe(path);
    expectAccessible();
    cy.viewport(320, 640);
    cy.get('html').should(([root]) => expect(root.scrollWidth).to.equal(root.clientWidth));
    expectAccessible();
  });
}

it('the open menus meet WCAG 2.2 AA', () => {
  cy.viewport(375, 900);
  visitWithAxe('/');
  cy.get('[aria-controls=mainMenu]').click();
  cy.get('[aria-controls=servicesMenu]').click();
  expectAccessible();
});
