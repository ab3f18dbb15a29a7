const find = (text) => cy.get('aside input').clear().type(`${text}{enter}`);

beforeEach(() => cy.visitHydrated('/blog/components'));

it('shows every component, and pasted text as typed', () => {
  cy.get('article').within(() => {
    cy.contains('{7*7}, 1.0~1.4, C++ (x86) and <img src=x onerror=alert(1)>');
    cy.get('[role=note]').should('have.length', 3);
    cy.get('table').should('have.length', 3).first().should('contain', '12.10').and('contain', '< 2.3.1');
    cy.get('figure img')
      .scrollIntoView()
      .should((image) => expect(image[0].naturalWidth).to.be.above(0));
    cy.contains('summary', 'company details')
      .click()
      .parent()
      .find('a[href^="mailto:"]')
      .should('be.visible');
    cy.contains('ol li', 'Verify').should('be.visible');
    cy.contains('a', 'A button').should('have.attr', 'href', '/services');
    cy.contains('a', 'May I Help You ?').should('have.attr', 'href', '/contact#');
  });
});

it('has its sizes, and a sidebar of four columns that small screens hide', () => {
  cy.get('h1').should('have.css', 'font-size', '24px').and('have.css', 'color', 'rgb(21, 82, 224)');
  for (const [selector, size] of Object.entries({
    '#text': 18,
    '#lists': 18,
    '#text + p': 14,
    th: 16,
    td: 14,
  })) {
    cy.get(selector).should('have.css', 'font-size', `${size}px`);
  }
  cy.get('article, aside').should(([article, aside]) =>
    expect(article.offsetWidth / aside.offsetWidth).to.be.closeTo(2, 0.1),
  );
  cy.contains('aside div', 'Work Together').find('a').should('have.attr', 'href', '/contact');
  cy.viewport(768, 1024).get('aside').should('not.be.visible');
});

it('highlights the first match, across markup and table pages, and clears the last', () => {
  find('  c++ (X86) ');
  cy.get('mark').should('have.text', 'C++ (x86)').and('have.css', 'background-color', 'rgb(255, 255, 0)');
  find('be bold, italic');
  cy.get('mark').should('have.length', 4).should('have.text', 'be bold, italic');
  cy.contains('td', 'LDAPS').should('not.be.visible');
  find('ldaps');
  cy.get('mark').should('have.length', 1).should('be.visible');
  cy.get('mark').should(([mark]) => expect(mark.getBoundingClientRect().top).to.be.within(0, 800));

  const alert = cy.stub().as('alert');
  cy.on('window:alert', alert);
  find('absent');
  cy.get('@alert').should('have.been.calledOnceWith', 'No match found for "absent"');
  cy.get('mark').should('not.exist');
});

it('copies code, and follows the contents and footnotes', () => {
  cy.window().then((page) => cy.stub(page.navigator.clipboard, 'writeText').as('copy').resolves());
  cy.contains('button', 'Copy').click().should('have.text', 'Copied');
  cy.get('@copy').should('have.been.calledWithMatch', /^def is_fixed.*\n.*12\.9$/);
  cy.get('nav[aria-label="Table of contents"]').contains('Tables').click();
  cy.get(':target').should('have.text', 'Tables');
  cy.get('sup a').click();
  cy.get(':target').should('contain', 'A footnote links back').find('a').click();
  cy.get(':target').should('have.text', '1');
});

it('leads to related articles, changing the title and the canonical link', () => {
  cy.contains('section', 'Related articles').contains('The newest article').click();
  cy.title().should('match', /^Plain Blog \| /);
  cy.get('link[rel=canonical]')
    .should('have.length', 1)
    .should('have.attr', 'href')
    .and('match', /\/blog\/plain-blog$/);
});
