import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { article, writeFiles } from '../support/content';

const INPUTS = 'tests/fixtures/writer-inputs';

export const HOSTILE = '</script><img src=x onerror=alert(1)> & "quotes" ]]>';
export const expected = Object.entries(JSON.parse(fs.readFileSync(`${INPUTS}/expected.json`, 'utf8')));

export const writerInputs = (outcome) =>
  Object.fromEntries(
    expected
      .filter(([, result]) => result.outcome === outcome)
      .map(([name]) => [`blog/${name}`, fs.readFileSync(`${INPUTS}/${name}`)]),
  );

const picture = (background, width = 1000) =>
  sharp({ create: { width, height: 500, channels: 3, background } })
    .png()
    .toBuffer();

const secret = (keys) =>
  article('Embargoed words. ![Embargoed plan](embargoed-plan.png) [a](embargoed.yar) ![a](embargoed.webm)', {
    title: 'Embargoed title',
    categories: 'Embargoed category',
    cover: './embargoed-plan.png',
    redirectFrom: '/blog/embargoed-earlier',
    advisory: '\n  vendor: Embargoed vendor\n  products: P\n  vulnerabilities:\n    - cve: CVE-2099-7777',
    ...keys,
  });

const draft = (keys) =>
  `---\ntitle: Embargoed\ndescription: Embargoed.\ndraft: yes\n${keys}\n---\nEmbargoed words.\n`;

/** Adds writers' files of every sort to a copy of the fixture site. */
export async function addGeneratedFiles(content) {
  writeFiles(content, {
    ...writerInputs('renders'),
    'blog/Plain File.md': article(
      '# A title\n\n![A shot](<my shot.png>) ![A drawing](drawing.svg) [x](javascript:x)',
      {
        categories: 'application security, CVE’s',
        icon: 'my shot.png',
      },
    ),
    'blog/my shot.png': await picture('red'),
    'blog/drawing.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><script>scriptInSvg()</script></svg>',
    'blog/hostile.mdx': article(HOSTILE, { title: HOSTILE, description: HOSTILE, author: HOSTILE }),
    'blog/before-rename.mdx': article('Renamed text.'),
    'blog/doomed.mdx': article('Doomed words.'),
    'blog/embargoed.mdx': secret({}),
    'blog/embargoed.yar': 'rule Embargoed { condition: true }',
    'blog/embargoed.webm': fs.readFileSync('tests/fixtures/site/blog/write-up/retest.webm'),
    'blog/embargoed-plan.png': await picture('blue'),
  });
}

/** An edit, a rename, a deletion, a changed image, and files of every kind that must not be published. */
export async function editFixture(content) {
  const kernel = 'blog/kernel.mdx';
  const edited = fs
    .readFileSync(path.join(content, kernel), 'utf8')
    .replace(/fixed: ['"]?12\.7['"]?/, 'fixed: 12.7.1')
    .replace('CVSS:3.1/AV:L/AC:L/PR:L', 'CVSS:3.1/AV:N/AC:L/PR:N');
  writeFiles(content, {
    [kernel]: `${edited}\nA [fresh remark](https://example.org/new).\n`,
    'blog/before-rename.mdx': null,
    'blog/after-rename.mdx': article('Renamed text.', { redirectFrom: '/blog/before-rename' }),
    'blog/doomed.mdx': null,
    'blog/write-up/rule.yar': 'rule Changed { condition: true }',
    'blog/my shot.png': await picture('green', 600),
    'blog/embargoed.mdx': secret({ Draft: 'yes' }),
    'pages/embargoed-page.mdx': draft(''),
    'services/embargoed-service.mdx': draft('order: 9\npicture: ../blog/embargoed-plan.png'),
    'policies/embargoed-policy.mdx': draft(''),
    'blog/embargoed-later.mdx': article('Embargoed until [then](#embargoed-day).', { date: '2999-01-01' }),
    'blog/embargoed-notes.markdown': 'A stray file gets a warning that names it.',
  });
}
