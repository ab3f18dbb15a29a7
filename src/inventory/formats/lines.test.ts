import fc from 'fast-check';
import { brief, read } from '../../../tests/support/inventory';

const items = (input, options) =>
  read(input, options).items.map(({ label, version, otherVersions = [] }) =>
    [label, version, ...otherVersions].join('|'),
  );
const unread = (input) => read(input).unread.map(({ place, product }) => `${place} ${product ?? ''}`.trim());

test.each([
  ['- Board: version 4.10 # edge', 'Board|4.10'],
  ['2. Board (v4.10)', 'Board|v4.10'],
  ['Board\u00a04.10 30 Jan 2024', 'Board|4.10 30 Jan 2024'],
  ['We run Board 4.10 on web01', 'Board|4.10'],
  ['Board', 'Board|'],
  ['Board 8 Update 451', 'Board|8 Update 451'],
  ['Board 13.1-37.241 FIPS', 'Board|13.1-37.241 FIPS'],
  ['Board, 10.0.0.1, 4.2\nOther 1.0\nMore 1.0', 'Board|4.2', 'Other|1.0', 'More|1.0'],
  [
    'RW605 v1.6, firmware 1.2.0 Build 20231214\nOther 1.0\nMore 1.0',
    'RW605|v1.6|1.2.0 Build 20231214',
    'Other|1.0',
    'More|1.0',
  ],
  ['Server: Board/2.4.1 (Unix) Other/1.1.1', 'Board|2.4.1 (Unix)'],
  ['Board 12.1.0 in prod, but staging has 11.6.0', 'Board|12.1.0|11.6.0'],
  ['Board 12.1.0/11.6.0', 'Board|12.1.0|11.6.0'],
  ['Board 12.1.0 built with OpenSSL 1.1.1', 'Board|12.1.0'],
  ['board/board   latest   2 weeks ago', 'board/board|latest'],
  ['Ｂｏａｒｄ　１１．６', 'Board|11.6'],
  ['Board 1.0 and kit 2.0', 'Board|1.0', 'kit|2.0'],
  ['kit 5.0.0 and Board Agent 0.4', 'kit|5.0.0', 'Board Agent|0.4'],
  ['Server 2012 R2 6.3.9600', 'Server 2012 R2|6.3.9600'],
  ['@other/kit@1.0.0-rc.1', '@other/kit|1.0.0-rc.1'],
  ['gate-libs-3.0.7-27.el9', 'gate-libs|3.0.7-27.el9'],
  ['"Gate, large",4.10', 'Gate, large|4.10'],
  ['pkg:deb/debian/gate@1%3A2.0%2Bdfsg?arch=all', 'pkg:deb/debian/gate@1%3A2.0%2Bdfsg?arch=all|1:2.0+dfsg'],
  ['pkg:npm/kit, 1.0.0', 'pkg:npm/kit|1.0.0'],
  ['pkg:npm/a@1.0.0, pkg:npm/b@2.0.0', 'pkg:npm/a@1.0.0|1.0.0', 'pkg:npm/b@2.0.0|2.0.0'],
])('%j', (line, ...expected) => expect(items(line)).toEqual(expected));

describe('one rule reads what commands print', () => {
  test.each([
    [
      'dpkg -l',
      '||/ Name  Version  Description\nii  quill:amd64  2:9.0-1  amd64  A pen\nii  ink  1.0  all  Ink for quill',
      'quill 2:9.0-1',
    ],
    ['apt list', 'Listing...\nquill/stable,now 2:9.0-1 amd64 [installed]', 'quill 2:9.0-1'],
    [
      'apt list --upgradable',
      'quill/stable 2:9.0-3 amd64 [upgradable from: 2:9.0-1]',
      'quill 2:9.0-3 or 2:9.0-1',
    ],
    ['dnf list', 'acmed.x86_64      1:2.0-2.el9     @baseos', 'acmed 1:2.0-2.el9'],
    ['rpm -qa', 'acmed-1:2.0-2.el9.x86_64', 'acmed 1:2.0-2.el9'],
    ['npm ls', 'app@1.0.0 /srv/kit\n├─┬ other@1.0.0\n│ └── kit@4.17.20 deduped', 'kit 4.17.20'],
    ['winget list', 'Board   Board.Board   11.5   12.0   winget', 'Board 11.5 or 12.0'],
    ['nmap', '80/tcp  open  http    Board 11.6.0 (protocol 2.0)', 'Board 11.6.0'],
    ['mvn', '[INFO]    com.acme:logger-core:jar:2.14.1:compile', 'Logger 2.14.1'],
    ['Gradle', 'com.acme:logger-core:2.14.1=compileClasspath,runtimeClasspath', 'Logger 2.14.1'],
    [
      'go.mod',
      'require (\n\texample.org/x/net v0.20.0\n)\nreplace example.org/x/net => example.org/x/net v0.10.0',
      'example.org/x/net v0.10.0',
    ],
    ['docker', 'registry.example/board/board:11.6.0', 'Board 11.6.0'],
    ['colours', '\x1b[32mquill\x1b[0m/stable,now 2:9.0-1 amd64', 'quill 2:9.0-1'],
  ])('%s', async (_, text, expected) => {
    expect(await brief(text)).toBe(`affected ${expected}`);
    expect(read(text).unread.filter(({ product }) => product)).toEqual([]);
  });
});

test('a line that names a known product and gives no item comes first among the unread', () => {
  const text =
    '# Ours\nthe old box\n11.6.0 Board\nBoard on web01 is at 11.6.0\nkit 1.0.0 and Board latest\npkg:npm\nreplace example.org/x/net v0.20.0 => ../fork';
  expect(unread(text)).toEqual([
    'Line 3 Board',
    'Line 4 Board',
    'Line 5 Board',
    'Line 7 example.org/x/net',
    'Line 2',
    'Line 6',
  ]);
});

test.each([
  'Board prod 11.6.0',
  '2030-01-01  web01  Board is old',
  'Board is old\nweb,Other,1.0',
  '11.6.0 Board\nProduct,Version\nOther,1.0',
])('%j is not passed over', (text) => expect(unread(text)).toEqual(['Line 1 Board']));

test('requirements.txt', () => {
  const text = `--index-url https://packages.example
Web_Kit[tls]==4.2.1 ; python_version >= "3.9" \\
    --hash=sha256:00ff
    # via app
loose >= 1, < 2
built \\
    ==1.0 --config-settings key=1.5
bare
-r more.txt
git+https://user:token@git.example/acme/web-kit.git@1.0#egg=web-kit`;
  expect(items(text)).toEqual(['Web_Kit|4.2.1', 'loose|>= 1, < 2', 'built|1.0', 'bare|']);
  expect(read(text).items[0].purl).toBe('pkg:pypi/Web_Kit');
  expect(unread(text)).toEqual(['Line 10 Web Kit', 'Line 9']);
  expect(JSON.stringify(read(text))).not.toContain('token');
  expect(items('bare', { fileName: 'requirements-dev.txt' })).toEqual(['bare|']);
});

test('a known product and its version are found, whatever surrounds them', () => {
  const word = fc.constantFrom(
    'ii',
    '[INFO]',
    '├──',
    '80/tcp',
    'open',
    'web-01:',
    'running',
    '*',
    '(prod)',
    '=',
    'é',
  );
  const words = fc.array(word, { maxLength: 4 }).map((all) => all.join(' '));
  const joint = fc.constantFrom(' ', '@', '/', '-', ':', ': ', ', ', '\t', '    ', ' v', ' version ', ' = ');
  const property = fc.property(words, joint, words, (before, between, after) => {
    const [item] = read(`${before} Board${between}11.6.0 ${after}`).items;
    expect(item).toMatchObject({
      label: expect.stringContaining('Board'),
      version: expect.stringContaining('11.6.0'),
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('no line that starts with a known product is dropped', () => {
  const piece = fc.constantFrom(...'Board kit 1.0 v2 , ; \t " @ == pkg: npm/ / ( [ é'.split(' '), ' ');
  const line = fc.array(piece, { maxLength: 6 }).map((pieces) => `Board ${pieces.join('')}`);
  const property = fc.property(line, (text) => {
    const found = read(`Other 1.0\nMore 1.0\nLast 1.0\n${text}`);
    expect([
      ...found.items.map(({ line }) => `Line ${line}`),
      ...found.unread.map(({ place }) => place),
    ]).toContain('Line 4');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
