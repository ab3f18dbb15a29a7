const control = (label: string) =>
  cy.contains('main label', label).then(($label) => cy.get(`[id="${$label.attr('for')}"]`));
const answer = () => cy.get('[data-verdict]');
const rows = () => cy.get('main tbody tr');

function ask(product: string, version: string) {
  control('Product').select(product);
  control('Version').clear();
  control('Version').type(`${version}{enter}`, { delay: 0 });
}

describe('an advisory', () => {
  it('opens with its summary, and links to its CSAF document', () => {
    cy.visitHydrated('/blog/suite');
    cy.get('[aria-labelledby=advisorySummary]').within(() => {
      cy.contains('li', 'CVE-2031-1882')
        .should('contain', '9.8 Critical')
        .and('contain', 'deadline of 27 Oct 2025');
      cy.contains('a', 'Get the patch').should('have.attr', 'href').and('contain', 'ledgerly.example');
      cy.contains('summary', 'CVSS 3.1').click();
      cy.contains('details[open] dd', 'No account is needed').should('be.visible');
      cy.contains('a', 'CSAF document').then(($link) => {
        cy.request($link.prop('href')).its('body.vulnerabilities.0.cve').should('equal', 'CVE-2031-1882');
      });
    });
  });

  it('answers "Am I affected?" and sends nothing', () => {
    const sent: string[] = [];
    cy.intercept('**', ({ method, url }) => void sent.push(`${method} ${url}`));
    cy.visitHydrated('/blog/gateway');
    ask('RW100', '1.3.2');
    answer().should('contain', 'Affected. Move to 1.3.3 Build 20251013 Rel.44647');
    ask('RW100', '1.3.3');
    answer().should('contain', 'Cannot tell. It depends on the build');
    ask('RW100', '1.3.3 Build 20251013 Rel.44647');
    answer().should('contain', 'Not affected by this advisory');
    control('Product').select('RW200');
    answer().should('not.exist');
    cy.location('href').should('match', /gateway$/);
    cy.then(() =>
      expect(sent.filter((line) => !line.startsWith('GET') || /RW100|1\.3\./.test(line))).to.eql([]),
    );
  });

  it('says so when the checker cannot load, and then recovers', () => {
    let isOffline = false;
    cy.intercept(/\.js$/, (request) => (isOffline ? request.reply(503) : undefined));
    cy.visitHydrated('/blog/kernel').then(() => (isOffline = true));
    ask('Pebble OS', '12.6');
    answer()
      .should('contain', 'The checker did not load')
      .then(() => (isOffline = false));
    cy.contains('button', 'Check').click();
    answer().should('contain', 'Move to 12.7');
  });
});

describe('/advisories', () => {
  beforeEach(() => cy.visitHydrated('/advisories'));

  it('checks a version across advisories, and leads to the one that answered', () => {
    ask('RW200', 'latest');
    answer().should('contain', 'Cannot tell');
    ask('Pebble OS', '12.6');
    answer().should('contain', 'Move to 12.7').find('a').click();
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
