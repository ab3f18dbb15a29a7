import { expectAccessible, visitWithAxe } from '../support/accessibility';

const results = () => cy.get('main ol > li:has(h2)');
const pressSlash = () => cy.get('body').trigger('keydown', { key: '/' });

it('opens from the / key on any page, and loads nothing before the first query', () => {
  cy.intercept('/search-index/**').as('index');
  visitWithAxe('/about');
  pressSlash();
  cy.focused().should('have.attr', 'id', 'headerSearch').type('cve 2031\u20116542');
  cy.get('@index.all').should('have.length', 0);
  cy.focused().type('{enter}');
  results().first().should('contain', 'Advisory').and('contain', 'Two flaws in Routewell gateways');
  results().first().find('mark').should('have.text', 'CVE-2031-6542');
  expectAccessible();

  results().first().find('a').click();
  cy.location('pathname').should('equal', '/blog/gateway');
  cy.go('back');
  results().first().should('contain', 'Routewell');
});

it('opens from the header on a phone, and closes on Escape', () => {
  cy.viewport(320, 640).visitHydrated('/');
  cy.get('header a[aria-label=Search]').as('opener').click();
  cy.get('html').should(([root]) => expect(root.scrollWidth).to.equal(root.clientWidth));
  cy.focused().type('a/b').should('have.value', 'a/b').type('{esc}');
  cy.get('#headerSearch').should('not.exist');
  cy.get('@opener').should('have.focus');
});

it('answers as the visitor types, keeps the query in the address, and shows it as text', () => {
  cy.visitHydrated('/search?q=padding');
  results().should('have.length', 10);
  cy.contains('button', 'More results').click();
  results().should('have.length', 20);
  cy.get('#siteSearch').clear().type('<b>CVE-2031-9999');
  cy.contains('[role=status]', 'Nothing on this site matches "<b>CVE-2031-9999".');
  cy.location('search').should('equal', '?q=%3Cb%3ECVE-2031-9999');
});

it('says so when it cannot load, and then recovers', () => {
  let isOffline = true;
  cy.intercept('/search-index/**', (request) => (isOffline ? request.reply(503) : undefined));
  cy.visitHydrated('/search?q=routewell');
  cy.contains('[role=status]', 'could not be loaded').then(() => (isOffline = false));
  cy.contains('main button', 'Search').click();
  results().first().should('contain', 'Routewell');
});

it('says so when only a piece of the index cannot load', () => {
  cy.intercept('/search-index/index/**', { statusCode: 503 });
  cy.visitHydrated('/search?q=routewell');
  cy.contains('[role=status]', 'could not be loaded');
});

it('is offered where the blog finds nothing, and on the not-found page', () => {
  cy.visitHydrated('/blog?q=RW200');
  cy.contains('a', 'Search the full text').click();
  results().first().should('contain', 'Routewell');
  cy.visitHydrated('/no-such-page', { failOnStatusCode: false });
  cy.get('main input[type=search]').type('RW200{enter}');
  results().first().should('contain', 'Routewell');
});
