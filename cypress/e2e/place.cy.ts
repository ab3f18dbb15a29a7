const ARTICLE = '/blog/long-read';
/** As a visitor clicks: on what is in view, with no scrolling first. */
const IN_PLACE = { scrollBehavior: false } as const;

const expectScroll = (top) => cy.window().its('scrollY').should('be.closeTo', top, 1);
const expectPage = (heading) => cy.get('h1').should('contain', heading);
const rows = () => cy.get('table').first().find('tbody tr:visible');
const search = () => cy.get('main input[name=q]');
const spinner = () => cy.get('[role=progressbar]');
const expectInView = ([element]) => expect(element.getBoundingClientRect().top).to.be.within(0, 700);

/** Holds back the answers to some requests, and gives a command that lets them go. */
function holdBack(url) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  cy.intercept(url, () => held).as('held');
  return () => cy.then(() => release());
}

describe('Back and Forward', () => {
  it('return to where the logo was pressed', () => {
    cy.visitHydrated(ARTICLE);
    cy.scrollTo(0, 600);
    cy.get('header[data-fixed] img').click(IN_PLACE);
    cy.title().should('match', /^Home/);
    expectScroll(0);
    cy.scrollTo(0, 150);
    expectScroll(150);
    cy.get('header[data-fixed]');
    cy.go('back');
    expectPage('A long read');
    expectScroll(600);
    cy.go('forward');
    cy.title().should('match', /^Home/);
    expectScroll(150);
  });

  it("bring back open answers and a table's page, as does a reload", () => {
    cy.visitHydrated(ARTICLE);
    cy.get('[aria-label="Page 3"]').click();
    cy.contains('summary', 'Who wrote this?').click();
    cy.window().then(({ scrollY }) => {
      const expectAsLeft = () => {
        cy.get('details[open]').should('have.length', 1).and('contain', 'Who wrote this?');
        rows().should('have.length', 3);
        expectScroll(scrollY);
      };
      cy.contains('a', 'the people behind it').click(IN_PLACE);
      expectPage('About');
      cy.go('back');
      expectAsLeft();
      cy.focused().should('have.text', 'the people behind it');
      cy.reload();
      expectAsLeft();
    });
  });

  it("bring back the checker's answer, which never enters the address", () => {
    cy.visitHydrated('/blog/gateway');
    cy.contains('section', 'Am I affected?').as('checker').find('select').select('RW200');
    cy.get('@checker').find('input').type('2.2.1{enter}');
    cy.get('[data-verdict=affected]');
    cy.get('footer a[href="/about"]').click();
    expectPage('About');
    cy.go('back');
    cy.get('[data-verdict=affected]');
    cy.get('@checker').find('input').should('have.value', '2.2.1');
    cy.location('href').should('match', /\/blog\/gateway$/);
  });

  it('keep each page’s place, with no reload, once the contact form was touched', () => {
    cy.visitHydrated(ARTICLE);
    cy.window().then((page) => (page.sameVisit = true));
    cy.scrollTo(0, 600);
    cy.get('header[data-fixed]').contains('contact us').click(IN_PLACE);
    cy.get('[placeholder=Subject]').focus();
    cy.window().should('have.property', 'grecaptcha');
    cy.scrollTo(0, 200);
    cy.go('back');
    expectPage('A long read');
    expectScroll(600);
    cy.go('forward');
    cy.get('[placeholder=Subject]');
    expectScroll(200);
    cy.window().should('have.property', 'sameVisit');
  });

  it('cancel a page that is still loading', () => {
    const release = holdBack('/page-data/about/*');
    cy.visitHydrated('/');
    cy.get('header').contains('Blog').click();
    cy.title().should('match', /^Blog/);
    cy.get('header').contains('About Us').click();
    spinner().should('be.visible');
    cy.go('back');
    spinner().should('not.be.visible');
    release();
    cy.wait('@held');
    cy.window().then((page) => page.___loader.loadPage('/about'));
    search().type('Filler 70');
    cy.get('main li h2').should('have.text', 'Filler 70');
    cy.location('pathname').should('equal', '/blog');
  });
});

describe('a link', () => {
  it('opens a page afresh, even the one that the visit began on', () => {
    cy.visitHydrated('/blog');
    cy.scrollTo(0, 700);
    cy.get('header[data-fixed]').contains('contact us').click(IN_PLACE);
    cy.get('[placeholder=Subject]').focus();
    cy.get('header').contains('Blog').click();
    cy.title().should('match', /^Blog/);
    cy.contains('[role=status]', /articles$/);
    expectScroll(0);
    cy.go(-2);
    cy.contains('[role=status]', /articles$/);
    expectScroll(700);
  });

  it('opens a page at its anchor', () => {
    cy.visitHydrated(ARTICLE);
    cy.contains('summary', 'What are my rights?').click();
    cy.contains('a', 'that part of the policy').click();
    cy.get('#your-rights').should(expectInView);
    cy.window().its('scrollY').should('be.above', 300);
  });

  it('to an anchor below a paged table still ends there once the table has shrunk', () => {
    cy.viewport(375, 700).visitHydrated(`${ARTICLE}#questions`);
    rows().should('have.length', 10);
    cy.get('#questions').should(expectInView);
  });

  it('to /404 opens a working not-found page, with its way out in view', () => {
    cy.visitHydrated('/404', { failOnStatusCode: false });
    cy.contains('a', 'go back').should(expectInView).click(IN_PLACE);
    cy.title().should('match', /^Home/);
  });
});

describe('before the scripts arrive', () => {
  it('a table shows every row and no pager, and the menu opens', () => {
    const release = holdBack(`/page-data${ARTICLE}/*`);
    cy.viewport(375, 700).visit(ARTICLE);
    rows().should('have.length', 23);
    cy.contains('Rows per page').should('not.exist');
    cy.get('[aria-controls=mainMenu]').click();
    cy.get('#mainMenu').should('be.visible');
    release();
    rows().should('have.length', 10);
    cy.get('[aria-controls=mainMenu]').should('have.attr', 'aria-expanded', 'true');
  });

  it("the blog's filters are kept, and then applied", () => {
    const release = holdBack('/page-data/blog/page-data.json*');
    cy.visit('/blog');
    cy.get('main select').select('Even notes');
    search().type('filler 1{enter}');
    release();
    cy.get('main li h2').should('have.length', 5);
    cy.location('search').should('equal', '?category=Even+notes&q=filler+1');
  });

  it("the checker's question goes nowhere, and is then answered", () => {
    const release = holdBack('/page-data/blog/gateway/*');
    cy.visit('/blog/gateway');
    cy.contains('section', 'Am I affected?').as('checker').find('select').select('RW200');
    cy.get('@checker').find('input').type('2.2.1');
    cy.get('@checker').contains('button', 'Check').click();
    release();
    cy.get('[data-verdict=affected]');
    cy.location('href').should('match', /\/blog\/gateway$/);
  });

  it('a tick is kept and acted on, and is not taken for a press of Enter', () => {
    const release = holdBack('/page-data/advisories/check/*');
    cy.visit('/advisories/check');
    cy.get('textarea').type('Lanternfish Console 7.9');
    cy.get('[type=checkbox]').check();
    cy.get('form[method=dialog]').then(([form]) => form.addEventListener('submit', cy.spy().as('submit')));
    release();
    cy.contains('button', 'Try an example').should('not.be.visible');
    cy.get('[type=checkbox]').should('be.checked');
    cy.get('@submit').should('not.have.been.called');
    cy.contains('button', 'Check the list').click();
    cy.get('#results');
    cy.window().its('localStorage.remembered-inventory').should('contain', 'Lanternfish Console 7.9');
  });

  it('a shared search says that the list is not filtered yet', () => {
    const releaseIndex = holdBack('/blog/search-index.json');
    const releasePage = holdBack('/page-data/blog/page-data.json*');
    cy.visit('/blog?q=filler+70');
    cy.get('main [role=status]').as('status').should('contain', 'not filtered');
    releasePage();
    cy.get('@status').should('have.text', 'Searching...');
    releaseIndex();
    cy.get('@status').should('have.text', '1 article');
  });
});

describe('a table', () => {
  it('shows its short last page, and keeps the focus', () => {
    cy.viewport(375, 700).visitHydrated(ARTICLE);
    cy.get('[aria-label="Next page"]').click();
    cy.get('[aria-label="Next page"]').click();
    rows().should('have.length', 3).should(expectInView);
    cy.focused().should('have.attr', 'aria-label', 'Page 3');
  });

  for (const width of [320, 768, 1280]) {
    it(`cuts no value at ${width} px`, () => {
      cy.viewport(width, 700).visitHydrated(ARTICLE);
      cy.get('table').each(([table]) =>
        expect(table.parentElement.scrollWidth).to.equal(table.parentElement.clientWidth),
      );
      rows()
        .first()
        .should('have.css', 'display', width < 600 ? 'block' : 'table-row');
    });
  }
});

export {};
