const cards = () => cy.get('main li h2');
const search = () => cy.get('input[placeholder="Search..."]');
const pager = () => cy.get('nav[aria-label="Blog pages"]');

it('pages through twelve cards at a time, gliding to the top', () => {
  cy.visitHydrated('/blog');
  cards().should('have.length', 12);
  cy.window().then((page) => cy.spy(page, 'scrollTo').as('scroll'));
  pager()
    .invoke('text')
    .should('match', /^←12\.\.\.\d+→$/);
  pager().contains('→').click();
  cy.location('pathname').should('equal', '/blog/page/2');
  cy.request('/blog/page/2').then(({ body }) =>
    cards().first().should('have.text', Cypress.$(body).find('main li h2').first().text()),
  );
  cards().should('have.length', 12);
  // The glide itself stalls inside Cypress's runner, so the request for it is what is checked.
  cy.get('@scroll').should('have.been.calledWithMatch', { top: 0, behavior: 'smooth' });
  cy.go('back');
  cards().first().should('contain', 'The newest article');
});

it('loads the index on first use, and searches titles, descriptions and CVE ids', () => {
  cy.intercept('/blog/search-index.json').as('index');
  cy.visitHydrated('/blog');
  cy.get('@index.all').should('have.length', 0);
  search().type('FILLER 7');
  cards().should('have.text', 'Filler 70');
  search().clear().type('cve-2031-6542');
  cards().should('have.length', 1).should('contain', 'Routewell');
  search().clear().type('<b>(');
  cy.contains('No blogs found for "<b>("').should('have.css', 'color', 'rgb(209, 0, 0)');
  cy.get('@index.all').should('have.length', 1);
});

it('keeps the filters and the page in the address', () => {
  cy.visitHydrated('/blog/page/3');
  cy.get('select').select('Even notes');
  search().type('padding');
  pager().contains('3').click();
  cy.location('search').should('equal', '?category=Even+notes&q=padding&page=3');
  cards().should('have.length', 11).first().click();
  cy.get('h1').should('have.text', 'Filler 50');
  cy.go('back');
  cards().should('have.length', 11);
  cy.reload();
  search().should('have.value', 'padding');
  cards().first().should('have.text', 'Filler 50');
  cy.go('back');
  cards().first().should('have.text', 'Filler 02');
  search().clear();
  cy.get('select').select('All Categories');
  cy.location('href').should('match', /\/blog$/);
  cards().first().should('contain', 'The newest article');
});

it('has four, two and one columns, and animates cards in on scroll', () => {
  cy.viewport(375, 800).visitHydrated('/blog');
  cy.get('main li:has(h2)').last().as('last').should('not.have.attr', 'data-revealed');
  // The page learns which cards are already in view with the frame after its scripts have started.
  cy.window().then(
    (page) => new Promise((drawn) => page.requestIdleCallback(() => page.requestAnimationFrame(drawn))),
  );
  cy.get('@last').scrollIntoView().should('have.attr', 'data-revealed');
  for (const [width, columns] of [
    [1440, 4],
    [768, 2],
    [375, 1],
  ]) {
    cy.viewport(width, 800);
    cards().should((titles) =>
      expect(new Set([...titles].map((title) => title.getBoundingClientRect().left)).size).to.equal(columns),
    );
  }
});

it('keeps a search in the history when the Blog link clears it', () => {
  cy.visitHydrated('/blog?q=ledgerly');
  cards().should('have.length', 1);
  cy.get('header').contains('Blog').click();
  cards().should('have.length', 12);
  cy.go('back');
  search().should('have.value', 'ledgerly');
});
