import iconv from 'iconv-lite';
import fs from 'node:fs';
import path from 'node:path';
import { withContent } from '../../../tests/support/content';
import { locate } from '../../pipeline/file/place';
import { readCatalogue } from './catalogue';
import { updateArticle } from './update';

const entry = { cveID: 'CVE-2030-1000', dateAdded: '2030-03-01', dueDate: '2030-03-22' };
const catalogue = readCatalogue(
  JSON.stringify({ dateReleased: '2030-04-01T17:00:00Z', vulnerabilities: [entry] }),
);
const DATES = '      kevAdded: 2030-03-01\n      kevDue: 2030-03-22\n';

const advisory = (flaws) => `---
title: Café: flaw #2
date: 2030-01-01
draft: true
categories: [Testing]
description: About it.
advisory:
  vendor: Acme
  products: [Widget]
  vulnerabilities:
${flaws}---
Café  \n
    - cve: CVE-2030-1000
      kevAdded: 2001-01-01`;

const NOW = new Date('2030-04-02T04:00:05.678Z');

const update = (source, given = catalogue) =>
  withContent({ 'blog/a.mdx': source }, (folders) => {
    const file = path.join(folders.content, 'blog/a.mdx');
    return { ...updateArticle(locate(file, folders), given, undefined, NOW), bytes: fs.readFileSync(file) };
  });

/** In each case `«old|new»` marks all that may change. */
const CASES = {
  'no dates': `    - cve: CVE-2030-1000 # ours\n      title: A\n«|${DATES}»\n    # next\n    - cve: CVE-2030-10001\n`,
  'a longer id first': `    - cve: CVE-2030-10001\n    - cve: cve-2030-1000\n«|${DATES}»`,
  'a comment that names it': `    # - cve: CVE-2030-1000\n    - cve: CVE-2030-1000\n      # kevAdded: soon\n      title: A\n«|${DATES}»`,
  'a folded title': `    - cve: CVE-2030-1000\n      title: >\n        Two\n\n        lines\n«|${DATES}»`,
  'quotes, key case and the id last': `    - KEV_Added:  "«2030-02-01|2030-03-01»"  # CISA\n      kev-due: '«2 Feb 2030|2030-03-22»'\n      "CVE": 'CVE-2030-1000'\n`,
  'a right date in words': `    - cve: CVE-2030-1000\n      kevAdded: 1 March 2030\n      kevDue: «March 2, 2030|2030-03-22»\n`,
  'empty keys': `    - cve: CVE-2030-1000\n      kevAdded:«| 2030-03-01»\n      kevDue: «|2030-03-22» # later\n`,
  tabs: `\t\t- cve: CVE-2030-1000\n«|\t\t  kevAdded: 2030-03-01\n\t\t  kevDue: 2030-03-22\n»`,
  'a dash on its own line': `    -\n      cve: CVE-2030-1000\n«|${DATES}»`,
  'the CVE id as its id': `    - id: CVE-2030-1000\n«|${DATES}»`,
  'no list': `      cve: CVE-2030-1000\n«|${DATES}»`,
  'a one-line row': `    - { cve: CVE-2030-1000, cwe: [CWE-79]«|, kevAdded: 2030-03-01, kevDue: 2030-03-22» } # x\n`,
  'a row that runs over two lines': `    - { cve: CVE-2030-1000,\n        title: A flaw«|, kevAdded: 2030-03-01, kevDue: 2030-03-22» }\n`,
  'a row as Prettier wraps it': `    - {\n        cve: CVE-2030-1000,\n        title: A flaw«|, kevAdded: 2030-03-01, kevDue: 2030-03-22»,\n      }\n`,
  'two rows on a line': `    [{cve: CVE-2030-1001, kevAdded: 2030-05-01}, {kevAdded: «2030-01-01|2030-03-01», cve: CVE-2030-1000«|, kevDue: 2030-03-22»}]\n`,
};
const sides = (flaws) => ['$1', '$2'].map((side) => advisory(flaws.replace(/«([^|]*)\|([^»]*)»/g, side)));

test.each(Object.entries(CASES))('sets the dates and nothing else, with %s', async (_, flaws) => {
  const [before, after] = sides(flaws);
  expect((await update(before)).bytes.toString()).toBe(after);
  expect((await update(after)).changes).toEqual([]);
});

test.each([
  ['utf8', true, '\r\n'],
  ['utf8', false, '\r'],
  ['utf16le', true, '\r\n'],
  ['utf16be', true, '\n'],
  ['windows-1252', false, '\r\n'],
])('keeps %s, its byte order mark (%s) and its line ends', async (encoding, addBOM, end) => {
  const [before, after] = sides(CASES['no dates']).map((text) =>
    iconv.encode(text.replaceAll('\n', end), encoding, { addBOM }),
  );
  expect((await update(before)).bytes).toEqual(after);
});

test.each([
  ['CVE-2030-1000', '2030-04-02', /later than this catalogue/],
  ['CVE-2030-1001', '2030-04-02', /later than this catalogue/],
  ['CVE-2030-1001', '2030-02-02', /does not list it/],
])('never erases what the catalogue may not know: %s, %s', async (cve, day, remark) => {
  const source = advisory(`    - cve: ${cve}\n      kevAdded: ${day}\n`);
  expect(await update(source)).toMatchObject({
    changes: [],
    remarks: [expect.stringMatching(remark)],
    bytes: Buffer.from(source),
  });
});

test('leaves a file alone when a date is shared with another flaw', async () => {
  const source = advisory(
    '    - cve: CVE-2030-1000\n      kevAdded: &day 2030-02-01\n    - cve: CVE-2030-1001\n      kevAdded: *day\n',
  );
  expect(await update(source)).toMatchObject({
    problem: expect.stringMatching(/Type these: CVE-2030-1000.*2030-03-01/),
    bytes: Buffer.from(source),
  });
});

const published = (block) =>
  `---\ntitle: "No revisions: [yet]"\ndate: 2030-01-01\ncategories: [Testing]\ndescription: About it.\n${block}---\nText.\n`;
const FLAW = '{ cve: CVE-2030-1000«|, kevAdded: 2030-03-01, kevDue: 2030-03-22» }';
const BLOCK = `advisory:\n  vendor: Acme\n  products: [Widget]\n  vulnerabilities:\n  - ${FLAW}\n`;
const [DATE, SUMMARY] = [
  'date: 2030-04-02T09:30:05+05:30',
  'summary: "Now known to be exploited: CVE-2030-1000."',
];
const ONE_LINE = `{ ${DATE}, ${SUMMARY} }`;
const OLD = '{ date: 2030-02-01, summary: "Mended [1]" }';

test.each(
  Object.entries({
    'none yet': `${BLOCK}«|  revisions:\n    - ${DATE}\n      ${SUMMARY}\n»# Last\nauthor: A\n`,
    'an empty key': `${BLOCK}  revisions: # none\n«|    - ${DATE}\n      ${SUMMARY}\n»`,
    'a list': `${BLOCK}  Revisions:\n      - ${OLD}\n«|      - ${DATE}\n        ${SUMMARY}\n»\n  action: Update\n`,
    'a list at its key’s indent': `${BLOCK}  revisions:\n  - date: 2030-02-01\n    summary: >\n      Two\n      lines\n«|  - ${DATE}\n    ${SUMMARY}\n»`,
    'an empty list': `${BLOCK}  revisions: [«|${ONE_LINE}»]\n`,
    'a list on a line': `${BLOCK}  revisions: [${OLD}«|, ${ONE_LINE}»] # [2]\n`,
    'a list as Prettier wraps it': `${BLOCK}  revisions:\n    [\n      ${OLD}«|, ${ONE_LINE}»,\n    ]\n`,
    'one with no dash': `${BLOCK}  revisions:\n«|  -\n»    date: 2030-02-01\n    summary: Mended\n«|  - ${DATE}\n    ${SUMMARY}\n»`,
    'one with no brackets': `${BLOCK}  revisions: «|[»${OLD}«|, ${ONE_LINE}]»\n`,
    'an advisory on a line': `advisory: { vendor: Acme, products: [Widget], «|revisions: [${ONE_LINE}], »vulnerabilities: [${FLAW}] }\n`,
    'a withdrawal, which takes none': `${BLOCK}  withdrawn: { date: 2030-02-01, reason: Wrong }\n`,
  }),
)('tells subscribers in a revision, with %s', async (_, block) => {
  for (const end of ['\n', '\r\n']) {
    const [before, after] = ['$1', '$2'].map((side) =>
      published(block.replace(/«([^|]*)\|([^»]*)»/g, side)).replaceAll('\n', end),
    );
    expect((await update(before)).bytes.toString()).toBe(after);
    expect((await update(after)).changes).toEqual([]);
  }
});

test.each([
  ['', 'Now known to be exploited: CVE-2030-1000. Now known to be used by ransomware: CVE-2030-1000.'],
  [', exploited: yes', "Now in CISA's catalogue of exploited flaws: CVE-2030-1000. Now known to be used"],
  [
    ', kevAdded: 2030-03-01, ransomware: yes',
    'Dates in CISA\'s catalogue brought up to date: CVE-2030-1000."',
  ],
  [', kevAdded: 2030-03-01, kevDue: 2030-03-22, ransomware: no', 'Now known to be used by ransomware'],
])('says only what is new of a flaw with %j', async (keys, summary) => {
  const known = { ...entry, knownRansomwareCampaignUse: 'Known' };
  const source = published(BLOCK.replace(/«.*»/, keys));
  const { bytes } = await update(source, readCatalogue(JSON.stringify({ vulnerabilities: [known] })));
  expect(String(bytes)).toContain(`summary: "${summary}`);
  expect(String(bytes)).toMatch(/ransomware: (?:true|yes)/);
});

test('reads the catalogue as CSV too', () => {
  const csv = 'cveID,notes,dateAdded,dueDate\nCVE-2030-1000,"a, b",2030-03-01,2030-03-22\n';
  expect(readCatalogue(csv)).toEqual({ ...catalogue, released: '2030-03-01' });
});

test.each([
  ['<html>', /not JSON/],
  ['{"vulnerabilities":[]}', /lists no/],
  ['{"vulnerabilities":[{"cve":{}}]}', /no cveID/],
  [JSON.stringify({ vulnerabilities: [{ ...entry, dueDate: '03/04/2030' }] }), /CVE-2030-1000 lacks/],
])('refuses the catalogue %s', (text, reason) => {
  expect(() => readCatalogue(text)).toThrow(reason);
});
