import fc from 'fast-check';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { textOf } from '../../../tests/support/content';
import { record, VECTOR, widget } from '../../../tests/support/cve-record';
import { oneLine } from '../../formats/draft/text';
import { readDocument } from '../../pipeline/document';
import { locate } from '../../pipeline/file/place';
import { checkContent } from '../../site/check';
import { advisoryDraft, MAX_RECORDS } from './advisory';
import { articleDraft } from './article';
import { saveDraft } from './save';

const TODAY = '2030-06-01';
const folders = {
  content: fs.mkdtempSync(path.join(os.tmpdir(), 'drafts-')),
  static: path.resolve('static'),
};
afterAll(() => fs.rmSync(folders.content, { recursive: true }));

/** Saves a draft, expects the real check to find nothing, and gives the file as the site reads it. */
async function accepted(draft) {
  const { file } = saveDraft(draft, folders);
  try {
    const problems = await checkContent(folders, [file]);
    // A row that cannot be read earns a warning, and so does a quotation that opens with a version.
    expect(problems.filter(({ cause }) => !/the checker|for a quotation/i.test(cause))).toEqual([]);
    const document = await readDocument(locate(file, folders));
    expect(document.meta.draft).toBe(true);
    return document;
  } finally {
    fs.rmSync(file);
  }
}

const PIECES = [
  ...[
    '<Callout>',
    '</Callout>',
    '<Timeline />',
    '<Button',
    '<b>',
    '<!--',
    '-->',
    '{/*',
    '*/}',
    '{x}',
    '---',
    '```',
    ':::note',
    '$$',
    '[!NOTE]',
  ],
  ...['[a](./b)', '![a](b.png)', '[^1]', '[a]: /b', '&amp;', '&#60;', '1.', '2)', 'draft: false', '\\u005b'],
  ...[
    'https://site.invalid/x',
    'www.a.example',
    'a@b.example',
    '['.repeat(60),
    '[`]`'.repeat(60),
    '> '.repeat(60),
  ],
  ...[
    '\n',
    '\n\n',
    '\r',
    '\0',
    '\u001b[2J',
    '\ud800',
    '\u2028',
    '\u00a0',
    '🔥',
    'தமிழ்',
    'n/a',
    '1.2',
    'word',
    ' ',
  ],
  ...'\\`*_#"\':|~=+-<>[]!&',
];
const short = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''));
const text = fc.oneof(
  short,
  fc.string({ unit: 'binary' }),
  short.map((piece) => piece.repeat(300)),
);
const or = (...usual) =>
  fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 4 }, text, fc.jsonValue({ maxDepth: 1 }));
const list = (fields) =>
  fc.oneof(
    { arbitrary: fc.array(fc.record(fields, { requiredKeys: [] }), { maxLength: 3 }), weight: 8 },
    or(null),
  );

const version = or('0', '1.0', '1.5', '2.0', '2.*', '*', '2.0-rc1', '1.0+fix', '< 1.5', 'unspecified');
const status = or('affected', 'affected', 'unaffected', 'unknown');
const time = or('2030-01-05T00:00:00Z', '2029-12-31', '2030-02-30', '0001-01-01');
const url = fc.oneof(
  or('https://a.example/', './a', '//a', 'javascript:a'),
  short.map((rest) => `https://a.example/${rest}`),
);
const container = fc.record(
  {
    title: text,
    providerMetadata: fc.record({ shortName: text }),
    descriptions: list({ lang: or('en'), value: text }),
    solutions: list({ value: text }),
    datePublic: time,
    timeline: list({ time, value: text }),
    references: list({ url, tags: or(['patch'], ['vendor-advisory']) }),
    problemTypes: list({ descriptions: list({ cweId: or('CWE-79', 'CWE-0'), description: text }) }),
    metrics: list({
      cvssV3_1: fc.record({ vectorString: or(VECTOR), baseScore: or(9.8, 1) }),
      other: fc.record({ type: or('kev'), content: fc.record({ dateAdded: time }) }),
    }),
    affected: list({
      vendor: or('Acme'),
      product: or('Widget'),
      platforms: or(['x64']),
      defaultStatus: status,
      versions: list({
        version,
        status,
        lessThan: version,
        lessThanOrEqual: version,
        changes: list({ at: version, status }),
      }),
    }),
  },
  { requiredKeys: [] },
);
const idOf = (index) => ({ cveId: `CVE-2030-${1000 + index}` });

test('any records give a draft that passes the check', async () => {
  const parts = fc.array(fc.tuple(container, fc.array(container, { maxLength: 1 })), {
    minLength: 1,
    maxLength: 2,
  });
  const property = fc.asyncProperty(parts, async (all) => {
    const records = all.map(([cna, adp], index) => record(cna, adp, idOf(index)));
    const { meta } = await accepted(advisoryDraft(records, TODAY));
    expect(meta.advisory.vulnerabilities).toHaveLength(records.length);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

test('a record’s text reaches the page as that text, and the notes stand in a warning', async () => {
  const tagsOf = (node) =>
    typeof node === 'string' ? [] : [node.tag, ...(node.children ?? []).flatMap(tagsOf)];
  const bare = (words) => words.replace(/\s/g, '');
  const property = fc.asyncProperty(short.filter(oneLine), async (value) => {
    const draft = advisoryDraft([record({ descriptions: [{ value }] })], TODAY);
    const { tree } = (await accepted(draft)).body;
    const quote = tree.find(({ tag }) => tag === 'blockquote');
    expect(bare(textOf([quote]))).toBe(bare(oneLine(value)));
    expect(tagsOf(quote).filter((tag) => tag !== 'p' && tag !== 'code')).toEqual(['blockquote']);
    expect(tree[0]).toMatchObject({ tag: 'Callout', props: { type: 'warning' } });
    for (const note of draft.notes) expect(textOf([tree[0]])).toContain(note);
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test('the most records, each as large as can be, still fit and say what was cut', async () => {
  const wide = (index) => `${index}${'த['.repeat(1500)}`;
  const many = (make) => Array.from({ length: 20 }, (_, index) => make(index));
  const records = Array.from({ length: MAX_RECORDS }, (_, each) => {
    const prose = [{ value: wide(each) }];
    const cna = {
      title: '['.repeat(500),
      providerMetadata: { shortName: '['.repeat(500) },
      metrics: [{ cvssV3_1: { vectorString: VECTOR } }],
      ...{ descriptions: prose, solutions: prose, workarounds: prose, credits: prose, exploits: prose },
      references: many((index) => ({
        url: `https://a.example/${each}/${index}/${'a'.repeat(470)}`,
        tags: ['vendor-advisory'],
      })),
      affected: many((index) =>
        widget([{ version: wide(index) }], { vendor: wide(each), product: wide(index) }),
      ),
    };
    return record(cna, [], idOf(each));
  });
  const draft = advisoryDraft(records, TODAY);
  expect((await accepted(draft)).meta.advisory.vulnerabilities).toHaveLength(MAX_RECORDS);
  expect(draft.notes.join('\n')).toMatch(/did not fit/);
});

test.each([
  ['It\'s "safe": flaw #2', 'its-safe-flaw-2'],
  ['../../etc/passwd', 'etc-passwd'],
  ['TCP/IP 🔥', 'tcp-ip'],
  ['இணையப் பாதுகாப்பு', `article-${TODAY}`],
  ['..', `article-${TODAY}`],
  ['long '.repeat(50).trim(), 'long-'.repeat(16).slice(0, -1)],
])('the title %s is kept, under a plain name', async (title, slug) => {
  expect(await accepted(articleDraft(title, TODAY))).toMatchObject({
    route: `/blog/${slug}`,
    meta: { title },
  });
});

test('any title is kept as typed', async () => {
  const titles = short.filter((title) => oneLine(title) !== '' && title.length <= 300);
  const property = fc.asyncProperty(titles, async (title) => {
    expect((await accepted(articleDraft(title, TODAY))).meta.title).toBe(oneLine(title));
  });
  await fc.assert(property, { seed: 6, numRuns: 100 });
});
