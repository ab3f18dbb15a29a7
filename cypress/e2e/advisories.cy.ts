const control = (label: string) =>
  cy.contains('main label', label).then(($label) => cy.get(`[id="${$label.attr('for')}"]`));
const answer = () => cy.get('[data-verdict]');
const rows = () => cy.get('main tbody tr');

function ask(product: string, version: string) {
  // Electron crashes when it draws a field's list of suggestions, so the list is unhooked and read instead.
  control('Product').invoke('removeAttr', 'list').clear();
  cy.get(`main datalist option[value="${product}"]`).should('exist');
  control('Product').type(product, { delay: 0 });
  control('Version').clear();
  control('Version').type(`${version}{enter}`, { delay: 0 });
}

describe('/advisories', () => {
  beforeEach(() => cy.visitHydrated('/advisories'));

  it('checks a version across advisories, and leads to the one that answered', () => {
    ask('RW200', 'latest');
    answer().should('contain', 'Cannot tell');
    ask('Pebble OS', '12.6');
    answer().should('contain', 'Move to 12.7').find('a[href^="/blog/"]').click();
    cy.location('pathname').should('equal', '/blog/kernel');
  });

  it('sorts and filters', () => {
    cy.contains('th button', 'Severity').click();
    rows()
      .first()
      .invoke('text')
      .should('match', /(?:9\.8|9\.9|10\.0) Critical/);
    control('Vendor').select('Routewell');
    rows().should('have.length', 2);
    control('Severity').select('Critical');
    rows().should('have.length', 1);
    control('Exploitation').select('Known exploited');
    cy.contains('No vulnerability matches').should('be.visible');
  });

  it('fits a 320 px screen', () => {
    cy.viewport(320, 640);
    ask('RW100', '1.3.2');
    answer().should('be.visible');
    cy.get('html').should(($html) =>
      expect($html.prop('scrollWidth')).to.be.at.most($html.prop('clientWidth')),
    );
  });
});

it('serves the feeds, and every CSAF document that security.txt leads to', () => {
  cy.request('/feed.xml').its('body').should('contain', '/blog/plain-blog');
  cy.request('/advisories/feed.xml').its('body').should('contain', '[Critical]');
  cy.request('/.well-known/security.txt')
    .its('body')
    .should('match', /^CSAF: .*provider-metadata\.json/m);
  cy.request('/.well-known/csaf/provider-metadata.json').its('body.role').should('equal', 'csaf_provider');
  cy.request('/.well-known/csaf/index.txt').then(({ body }) => {
    for (const name of body.trim().split('\n')) {
      cy.request(`/.well-known/csaf/${name}`).its('body.document.csaf_version').should('equal', '2.0');
    }
  });
});

export {};
