import { expectAccessible, visitWithAxe } from '../support/accessibility';

const ROUTE = '/advisories/check';
const LIST = [
  'pkg:npm/lanternfish-kit@2.4.0',
  'Lanternfish Console 7.9',
  'lanternfish-kit 2.4.1',
  'Lanternfish Kit',
  'Lanternfsh Console 7.2',
  '<b>the old box</b>',
].join('\n');

const rows = (group) => cy.get(`section[data-group=${group}] li`);
const file = (fileName, text) => ({ fileName, contents: Cypress.Buffer.from(text) });
const purls = (count) =>
  Array.from({ length: count }, (_, index) => `pkg:npm/other-${index}@1.0.0`).join('\n');

function check(text) {
  cy.get('textarea').clear().type(text, { delay: 0 });
  cy.contains('button', 'Check the list').click();
  cy.get('#results').should('have.focus');
}

it('groups a pasted list, worst first, and sends and stores none of it', () => {
  const requests = [];
  cy.intercept({ url: '**', middleware: true }, ({ method, url }) => void requests.push(`${method} ${url}`));
  visitWithAxe(ROUTE);
  cy.then(() => expect(requests.join('\n')).not.to.contain('/advisories/data.json'));
  check(LIST);
  cy.get('#results').should('have.text', '2 of 5 items are affected');
  rows('affected').first().should('contain', 'Known exploited').and('contain', 'Move to 7.10');
  rows('affected').last().should('contain', 'CVE-2032-7001').and('contain', 'Move to 2.4.1');
  rows('unknown').should('have.length', 1).and('contain', 'gives no version');
  rows('not-affected').should('have.length', 1).and('contain', '2.4.1');
  rows('unread').should('contain', 'Line 6').and('contain', '<b>the old box</b>');
  cy.contains('not a full vulnerability database');
  cy.then(() =>
    expect(requests.filter((request) => !/^(GET|HEAD)/.test(request) || /lantern/i.test(request))).to.eql([]),
  );
  cy.window().then((page) =>
    expect(JSON.stringify([page.localStorage, page.sessionStorage])).not.to.match(/lantern/i),
  );
  expectAccessible();
  cy.viewport(320, 640);
  cy.get('html').should(([root]) => expect(root.scrollWidth).to.equal(root.clientWidth));

  cy.contains('a', 'CVE-2032-7002').click();
  cy.location('pathname').should('equal', '/blog/inventory');
  cy.go('back');
  cy.get('textarea').should('have.value', LIST);
  rows('affected').should('have.length', 2);
  cy.get('textarea').type('x');
  cy.contains('You have changed the list');
});

it('checks a near miss only once the reader confirms it', () => {
  cy.visitHydrated(ROUTE);
  check('Lanternfsh Console 7.2');
  rows('affected').should('not.exist');
  rows('near-miss').contains('button', 'Lanternfish Console').click();
  rows('affected').should('contain', 'Checked as Lanternfish Console').contains('button', 'Undo').click();
  rows('near-miss').should('have.length', 1);
});

it('reads a dropped file, downloads the results and prints every row', () => {
  cy.visitHydrated(ROUTE);
  cy.get('textarea').selectFile(file('ours.txt', `Lanternfish Console 7.9\n${purls(150)}`), {
    action: 'drag-drop',
  });
  cy.contains('ours.txt, checked on');
  rows('not-covered').should('not.exist');
  cy.contains('button', 'Show 150 products').click();
  cy.contains('button', 'Show 50 more').click();
  rows('not-covered').should('have.length', 100);
  cy.window().then((page) => page.dispatchEvent(new page.Event('beforeprint')));
  rows('not-covered').should('have.length', 150);
  cy.contains('button', 'Download CSV').click();
  cy.readFile(`${Cypress.config('downloadsFolder')}/inventory-check.csv`).should(
    'contain',
    `Affected,Lanternfish Console,"'7.9",1,CVE-2032-7002`,
  );
});

it('reads a fleet’s export by its cells, lets the reader change the columns, and keeps no password', () => {
  const fleet = [
    'Name;Passwd;Logiciel;Installed;Version',
    'café-1;hunter2;Lanternfish Console;7.9;7.10',
    'web-2;hunter2;Lanternfish Console;7.9;7.10',
    'web-3;hunter2;Lanternfish Console;7;9;7.10',
  ].join('\r\n');
  visitWithAxe(ROUTE);
  cy.contains('label', 'Remember my list').click();
  cy.get('input[type=file]').selectFile(
    { fileName: 'fleet.csv', contents: Cypress.Buffer.from(fleet, 'latin1') },
    { force: true },
  );
  cy.get('#results').should('have.text', '2 of 2 items are affected, on 2 machines');
  cy.get('section[data-group]').first().should('contain', 'Line 4').and('contain', 'Lanternfish Console');
  rows('affected').should('have.length', 1).and('contain', 'café-1, web-2');
  rows('affected')
    .contains('a', 'feed')
    .then(($link) => cy.request($link.prop('href')).its('body').should('contain', 'CVE-2032-7002'));
  cy.contains('dd', 'Installed, Version');
  cy.contains('summary', 'Change the columns').click();
  expectAccessible();
  cy.contains('label', 'Installed').next('select').select('Not used');
  rows('not-affected').should('have.length', 1);
  cy.get('main').should('not.contain', 'hunter2');
  cy.window()
    .its('localStorage')
    .invoke('getItem', 'remembered-inventory')
    .should('contain', 'web-2')
    .and('not.contain', 'hunter2');
});

it('refuses too many items, and takes the earlier results away', () => {
  cy.visitHydrated(ROUTE);
  cy.contains('button', 'Try an example').click();
  rows('affected').should('exist');
  cy.get('input[type=file]').selectFile(file('all.txt', purls(50_001)), { force: true });
  cy.contains('[role=alert]', 'limit of 50,000 items');
  cy.get('#results').should('not.exist');
});

it('remembers a list when asked, marks what is new, and forgets it', () => {
  cy.visitHydrated(ROUTE);
  check(LIST);
  cy.contains('label', 'Remember my list').click();
  cy.get('textarea').clear();
  cy.contains('button', 'Try an example').click();
  cy.contains('An example, checked on');
  cy.reload();
  cy.contains('Nothing new since your last visit');
  cy.get('textarea').should('have.value', LIST);

  // As if the last visit had been before this flaw was published.
  cy.window().then(({ localStorage }) => {
    const saved = localStorage.getItem('remembered-inventory');
    localStorage.setItem('remembered-inventory', saved.replaceAll('CVE-2032-7002', 'another'));
  });
  cy.reload();
  cy.get('li:has(mark)').should('have.length', 1).and('contain', 'CVE-2032-7002');
  cy.contains('label', 'Remember my list').click();
  cy.window().its('localStorage').invoke('getItem', 'remembered-inventory').should('equal', null);
});
