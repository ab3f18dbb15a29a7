const filter = (label: string) =>
  cy.contains('main [role=search] label', label).then(($label) => cy.get(`[id="${$label.attr('for')}"]`));
const rows = () => cy.get('main tbody tr');
const count = () => cy.get('#allFlaws + [role=status]');

describe('the advisory list', () => {
  it('fetches the whole list only on use, and keeps a search in the address', () => {
    cy.intercept('/advisories/*.json').as('data');
    cy.visitHydrated('/advisories');
    rows().should('have.length', 25);
    cy.get('@data.all').should('have.length', 0);
    filter('Search').type('millrace 7060', { delay: 0 });
    rows().should('have.length', 1).and('contain', 'CVE-2032-7060');
    cy.location('search').should('equal', '?q=millrace+7060');
    rows().find('a').click();
    cy.location('pathname').should('equal', '/blog/many-flaws');
    cy.go('back');
    filter('Search').should('have.value', 'millrace 7060');
    rows().should('have.length', 1);
  });

  it('opens a shared view, and pages within it', () => {
    cy.visitHydrated('/advisories?vendor=weirhouse&sort=-id&page=2');
    filter('Vendor').should('have.value', 'Weirhouse');
    rows().first().should('contain', 'CVE-2032-7035');
    cy.get('[aria-label="Next page"]').click();
    count().should('contain', 'Showing 51 to 60 of 60');
    cy.focused().should('have.id', 'allFlaws');
    cy.go('back');
    count().should('contain', 'Showing 26 to 50 of 60');
  });

  it('filters from a later page, and goes back to it', () => {
    cy.visitHydrated('/advisories');
    cy.get('[aria-label="Page 2"]').click();
    count().should('contain', 'Showing 26 to 50');
    filter('Severity').select('Critical');
    cy.location('href').should('match', /\/advisories\?severity=Critical$/);
    rows().should('contain', 'Critical').and('not.contain', 'Low');
    cy.go('back');
    count().should('contain', 'Showing 26 to 50');
  });

  it('says so when the whole list does not load, and tries again', () => {
    cy.intercept({ url: '/advisories/flaws.json', times: 1 }, { statusCode: 503 });
    cy.visitHydrated('/advisories?q=7060');
    cy.contains('[role=alert]', 'not filtered').find('button').click();
    rows().should('have.length', 1);
  });

  it('leads to a product’s own list', () => {
    cy.visitHydrated('/advisories');
    cy.contains('a', 'Browse by product').click();
    cy.contains('main a', /^Millrace$/).click();
    cy.get('link[href="/advisories/products/millrace/feed.xml"]').should('exist');
    filter('Severity').select('High');
    count().should('contain', 'Showing 20 of 60');
  });
});

export {};
