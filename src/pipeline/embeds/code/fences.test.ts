import fc from 'fast-check';
import { article, read, textOf } from '../../../../tests/support/content';

const fence = (info, code = 'a\nb\nc\nd') => read(article(`\`\`\`${info}\n${code}\n\`\`\``));
const withClass = (nodes, name) =>
  nodes.flatMap((node) =>
    node.props?.className === name ? textOf([node]) : withClass(node.children ?? [], name),
  );
const markedIn = ({ body }) => withClass(body.tree, 'marked-line').join('');

test.each([
  ['yaml title="/etc/my app/auth.yml"', 'yaml', '/etc/my app/auth.yml'],
  ["js title='a.js'", 'js', 'a.js'],
  ['js title=“a b.js”', 'js', 'a b.js'],
  ['js filename=a.js', 'js', 'a.js'],
  ['js:server.js', 'js', 'server.js'],
  ['JS:title=src/a.js', 'js', 'src/a.js'],
  ['ts [config.ts]', 'ts', 'config.ts'],
  ['c src/main.c', 'c', 'src/main.c'],
  ['{.python title="a.py"}', 'python', 'a.py'],
  ['exploit.py', undefined, 'exploit.py'],
  ['js title="<b>{1}</b>"', 'js', '<b>{1}</b>'],
])('```%s names its file', async (info, language, title) => {
  const document = await fence(info);
  expect([document.body.tree[0].props, document.problems, markedIn(document)]).toEqual([
    { language, title },
    [],
    '',
  ]);
});

test.each([
  'js {1,3-4}',
  'js{1, 3-4}',
  'js:a.js{1,3,4}',
  'js title="a.js" {1} {3-4}',
  'js hl_lines="1 3-4"',
  'js {hl_lines=[1,"3-4"]}',
  'js highlight={1,3-4}',
  'js mark=1,3-4',
  'js [1,3-4]',
  '{1,3-4}',
])('```%s marks lines', async (info) => {
  const document = await fence(info);
  expect([markedIn(document), document.text, document.problems]).toEqual(['a\nc\nd\n', 'a\nb\nc\nd\n', []]);
});

test.each([
  'a\nb // highlight-line\nc',
  'a\n# highlight-next-line\nb\nc',
  'a\n  /* highlight-start */\nb\n  /* highlight-end */\nc',
  'a\nb // [!code highlight]\nc',
])('the comment in %j marks a line, and is not shown', async (code) => {
  const document = await fence('js', code);
  expect([markedIn(document), document.text]).toEqual(['b\n', 'a\nb\nc\n']);
});

test.each([
  ['yara', 'rule A { strings: $a = { 4D 5A } condition: $a and filesize < 2MB }', 'hljs-string', '{ 4D 5A }'],
  ['yara', 'rule Loader { condition: true }', 'hljs-title', 'Loader'],
  [
    'sigma',
    'detection:\n  a:\n    Image|endswith: x\n  condition: a and not b',
    'hljs-keyword',
    '|endswith and not',
  ],
  ['suricata', 'alert http $HOME_NET any -> any any (msg:"a;b"; sid:1;)', 'hljs-attr', 'msg sid'],
  ['KQL', 'Events | where Path has @"C:\\" | project-away Id', 'hljs-keyword', 'where has project-away'],
  ['asm', 'mov eax, 1', 'hljs-keyword', 'mov'],
  ['aarch64', 'ldr x0, [x1]', 'hljs-keyword', 'ldr'],
])('%s is highlighted', async (language, code, className, expected) => {
  const { body, problems } = await fence(language, code);
  expect([withClass(body.tree, className).join(' '), problems]).toEqual([expected, []]);
});

test.each([
  ['pyhton', /:7: warning: The language "pyhton" is unknown.*Did you mean "python"/],
  ['js {9}', /:7: warning: The fence marks 9, but its lines are 1 to 4/],
  ['js showLineNumbers', /:7: warning: "showLineNumbers" means nothing/],
])('```%s gets a warning, and keeps its code', async (info, warning) => {
  const { text, problems } = await fence(info);
  expect([text, problems]).toEqual(['a\nb\nc\nd\n', [expect.stringMatching(warning)]]);
});

test('colours and marks never change the code', async () => {
  const pieces = fc.constantFrom(
    ...'/* */ " \' \\ { } = | $a rule condition: alert ( ; # 1 <b> &amp;'.split(' '),
    ' ',
    '\n',
  );
  const language = fc.constantFrom('yara', 'sigma', 'suricata', 'kql', 'asm', 'js');
  const property = fc.asyncProperty(language, fc.array(pieces, { maxLength: 30 }), async (name, parts) => {
    const code = `x${parts.join('')}\ny`;
    const document = await fence(`${name} {2}`, code);
    expect([document.text, markedIn(document)]).toEqual([`${code}\n`, `${code.split('\n')[1]}\n`]);
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
});
