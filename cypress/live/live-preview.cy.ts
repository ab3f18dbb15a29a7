// Each test edits files under a running `npm start`, and never reloads the page itself.
const fileOf = (name: string) => `${Cypress.env('CONTENT_DIR')}/blog/${name}.mdx`;
const text = (body: string, keys = '', date = '2024-01-01') =>
  `---\ntitle: A draft\ndescription: About it.\ncategories: Notes\ndraft: true\ndate: ${date}\n${keys}\n---\n${body}\n`;
const save = (name: string, source: string) => cy.writeFile(fileOf(name), source);
const shows = (words: string) => cy.contains('article', words, { timeout: 60_000 });
const open = (name: string) => cy.visitHydrated(`/blog/${name}`, { failOnStatusCode: false });

const ADVISORY =
  'advisory:\n  vendor: Acme\n  products: Widget\n  vulnerabilities:\n    - cve: CVE-2030-1000';
const rows = (fixed: string) => `affected:\n  - { device: Widget, affected: < ${fixed}, fixed: ${fixed} }`;

Cypress.config('defaultCommandTimeout', 60_000);

// In development, Gatsby logs each missing page and React logs its advice on react-helmet.
beforeEach(() => cy.excuseConsoleErrors());

it('shows a file that is made after its address was opened, and follows a rename', () => {
  open('new');
  save('new', text('The first words.'));
  shows('The first words.');

  save('renamed', text('Under another name.', 'redirectFrom: /blog/new'));
  cy.exec('node -e "fs.rmSync(process.env.FILE)"', { env: { FILE: fileOf('new') } });
  shows('Under another name.');
  cy.location('pathname').should('equal', '/blog/renamed');
  open('new');
  cy.location('pathname').should('equal', '/blog/renamed');
});

it('names a mistake, also after a slow load, and shows the article once it is mended', () => {
  save('mended', text('Mended words.', '', '31 Feb 2024'));
  cy.intercept('/page-data/blog/mended/*', (request) =>
    request.continue((response) => void response.setDelay(1500)),
  );
  open('mended');
  cy.contains('[role=alert]', 'mended.mdx:6').should('be.visible');
  cy.get('h1').should('have.text', 'This page has an error');
  cy.get('first-render-loading-indicator').should('not.exist');
  save('mended', text('Mended words.'));
  shows('Mended words.');
  cy.contains('[role=alert]', 'mended.mdx').should('not.exist');
});

it('names an error and a warning in site.yaml, on any page', () => {
  const file = `${Cypress.env('CONTENT_DIR')}/site.yaml`;
  cy.visitHydrated('/about');
  cy.readFile(file).then((settings) => {
    cy.writeFile(file, `${settings}\nbrand: { color: teal }\n`);
    cy.contains('[role=alert] p', 'site.yaml').should('contain', 'error');
    cy.writeFile(file, `${settings}\nsecurity: { policy: 'http://thorn.test/policy' }\n`);
    cy.contains('[role=alert] p', 'only https').should('contain', 'site.yaml');
    cy.writeFile(file, settings);
    cy.contains('[role=alert]', 'site.yaml').should('not.exist');
  });
});

it('follows an advisory as it comes, changes and goes', () => {
  save('flaw', text('Plain words.'));
  open('flaw');
  shows('Plain words.');

  save('flaw', text('With a flaw.', `${ADVISORY}\n${rows('2.0')}`));
  shows('CVE-2030-1000');
  cy.contains('main label', 'Version').then(([label]) => cy.wrap(label.control).type('2.1{enter}'));
  cy.get('[data-verdict]').should('contain', 'Not affected');
  save('flaw', text('With a later fix.', `${ADVISORY}\n${rows('2.5')}`));
  shows('With a later fix.');
  cy.get('[data-verdict]').should('contain', '2.5').and('not.contain', 'Not affected');

  save('flaw', text('Plain again.'));
  shows('Plain again.').should('not.contain', 'CVE-2030-1000');
});

it('follows a mistake and an advisory without a reload, during which a save would be lost', () => {
  save('steady', text('At first.'));
  open('steady');
  shows('At first.');
  cy.window().then((window) => Object.assign(window, { isSameLoad: true }));
  save('steady', text('Never shown.', '', '31 Feb 2024'));
  cy.get('h1').should('have.text', 'This page has an error');
  save('steady', text('With a flaw.', ADVISORY.replace('1000', '1001')));
  shows('CVE-2030-1001');
  save('steady', text('At last.'));
  shows('At last.');
  cy.window().should('have.property', 'isSameLoad');
});

it('ends every burst of saves on the last one', () => {
  save('burst', text('Before.'));
  open('burst');
  shows('Before.');
  for (const gap of [0, 60, 300, 500, 700, 900]) {
    for (const day of [31, 32, 33]) save('burst', text('Never shown.', '', `${day} Feb 2024`)).wait(gap);
    save('burst', text(`Saved ${gap} ms apart.`));
    shows(`Saved ${gap} ms apart.`);
  }
});

it('serves generated files from the latest save', () => {
  save('fed', text('In the feed.'));
  open('fed');
  shows('In the feed.');
  cy.request('/feed.xml').its('body').should('contain', '/blog/fed');
});

it('knows a page that was opened with a query, which would otherwise reload for ever', () => {
  cy.visitHydrated('/search?q=words');
  cy.request({ url: '/__live-status', qs: { address: '/search?q=words' } })
    .its('body.template')
    .should('equal', 'search');
});

it('answers the query that the docs give', () => {
  const flaw = (severity: string) => `${ADVISORY}\n      severity: ${severity}`;
  const published = (keys: string, date: string) => text('Words.', keys, date).replace('draft: true\n', '');
  const files = {
    'query-high': published(flaw('High'), '2025-03-01'),
    'query-critical': published(flaw('Critical'), '2025-02-01'),
    'query-low': published(flaw('Low'), '2025-02-01'),
    'query-old': published(flaw('Critical'), '2024-12-01'),
    'query-later': published(flaw('High'), '2025-04-01'),
  };
  for (const [name, source] of Object.entries(files)) save(name, source.replace('Notes', "CVE's"));
  save('query-other-category', published(flaw('High'), '2025-03-01'));
  open('query-other-category');
  shows('Words.');
  cy.readFile('docs/architecture.md').then((docs) => {
    const [, query] = /```graphql([^`]*)```/.exec(docs);
    cy.request('POST', '/___graphql', { query }).then(({ body }) => {
      const rows = body.data.allArticle.nodes.map(({ route, severity }) => `${route} ${severity}`);
      expect(rows.filter((row) => row.includes('query-'))).to.deep.equal([
        '/blog/query-critical Critical',
        '/blog/query-later High',
        '/blog/query-high High',
      ]);
    });
  });
});

export {};
