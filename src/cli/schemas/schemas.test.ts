import Ajv from 'ajv';
import fs from 'node:fs';
import { parse } from 'yaml';
import { schemaFiles } from './files';

const files = new Map(schemaFiles());

/** What an editor would underline, given YAML as an editor reads it. */
function mistakes(name, yaml) {
  const validate = new Ajv({ allErrors: true, allowUnionTypes: true }).compile(
    JSON.parse(files.get(`schemas/${name}.json`)),
  );
  validate(parse(yaml));
  return (validate.errors ?? []).map(({ instancePath, keyword }) => `${instancePath} ${keyword}`);
}

test.each([...files.keys()])('%s is current (if not, run "npm run schemas")', (file) => {
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual(JSON.parse(files.get(file)));
});

const SITE = fs.readFileSync('tests/fixtures/release-1/content/site.yaml', 'utf8');
const ARTICLE = 'title: 12.10\ndate: 2025-06-20\ncategories: A, B\ndescription: A\n';

test.each([
  ['site', SITE, []],
  ['site', `${SITE}nmae: A`, [' additionalProperties']],
  ['site', SITE.replace(/^email:.*/m, ''), [' required']],
  ['products', '- name: A\n  aliases: [B]', []],
  ['products', 'products:\n  - name: A\n    hint:', []],
  ['products', '- vendor: A', ['/0 required']],
  ['article', `${ARTICLE}draft: yes\nauthor: [A, B]\naffected:\n  - { device: A, affected: 1.0 }`, []],
  ['article', `${ARTICLE}timeline:\n  - date: 2025-01-01`, ['/timeline/0 required']],
  [
    'article',
    `${ARTICLE}cover: [a.png]\nredirectFrom: [not an address]`,
    ['/redirectFrom/0 pattern', '/cover type'],
  ],
  ['policy', 'title: A', [' required']],
])('case %#: an editor checks %s', (name, yaml, expected) => {
  expect(mistakes(name, yaml)).toEqual(expected);
});
