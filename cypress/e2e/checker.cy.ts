const control = (label: string) =>
  cy.contains('main label', label).then(($label) => cy.get(`[id="${$label.attr('for')}"]`));
const answer = () => cy.get('[data-verdict]');
const topOf = ($element: JQuery) => $element[0]?.getBoundingClientRect().top;

function ask(product: string, version: string) {
  control('Product').select(product);
  control('Version').clear();
  control('Version').type(`${version}{enter}`, { delay: 0 });
}

describe('an advisory', () => {
  it('opens with its summary, and links to its CSAF document', () => {
    cy.visitHydrated('/blog/suite');
    cy.get('[aria-labelledby=advisorySummary]').within(() => {
      cy.contains('9.8 Critical');
      cy.contains('a', 'Get the patch').should('have.attr', 'href').and('contain', 'ledgerly.example');
    });
    cy.get('[aria-labelledby=advisoryFlaws]').within(() => {
      cy.contains('tr', 'CVE-2031-1882').should('contain', 'deadline of 27 Oct 2025');
      cy.contains('summary', 'CVSS 3.1').click();
      cy.contains('details[open] dd', 'No account is needed').should('be.visible');
      cy.contains('a', 'CSAF document').then(($link) => {
        cy.request($link.prop('href')).its('body.vulnerabilities.0.cve').should('equal', 'CVE-2031-1882');
      });
    });
  });

  it('has the checker on a phone’s first screen', () => {
    cy.viewport(375, 812);
    cy.visitHydrated('/blog/round-up');
    cy.get('#amIAffected').then(topOf).should('be.lessThan', 812);
  });

  it('gives the answer, the whole text, the flaws and the history, in that order and on one left edge', () => {
    cy.viewport(1440, 900);
    cy.visitHydrated('/blog/round-up');
    cy.get('article [data-prose]').should('have.length', 1);
    cy.get('article').then(($article) => {
      const boxes = [
        'h1',
        '[aria-labelledby=amIAffected]',
        '[data-prose]',
        '#advisoryFlaws',
        '#advisoryHistory',
      ].map((selector) => $article.find(selector)[0].getBoundingClientRect());
      const tops = boxes.map(({ top }) => top);
      expect(tops).to.eql(tops.toSorted((a, b) => a - b));
      expect(tops[2]).to.be.below(900);
      for (const { left } of boxes) expect(left).to.be.closeTo(boxes[0].left, 1);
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

  it('answers for each flaw of a round-up, and still does after Back', () => {
    cy.visitHydrated('/blog/round-up');
    ask('Larkspur', '4.2.16rc1');
    answer()
      .should('contain', 'Move to 4.3.1')
      .and('contain', 'ROUND-2023-001: Affected when the portal is on')
      .and('contain', 'Turn the portal off')
      .and('not.contain', 'CVE-2032-4102');
    cy.contains('a', 'All advisories').click();
    cy.location('pathname').should('equal', '/advisories');
    cy.go('back');
    answer().should('contain', 'Move to 4.3.1');
    control('Version').should('have.value', '4.2.16rc1');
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

  it('stays at its address when withdrawn, with a notice and no checker', () => {
    cy.visitHydrated('/blog/withdrawn-finding');
    cy.contains('h2', 'Withdrawn on 20 Apr 2023').should('be.visible');
    cy.get('article').should('not.contain', 'Am I affected?').and('not.contain', 'Critical');
  });
});

export {};
