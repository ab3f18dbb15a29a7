import fc from 'fast-check';
import { article, read, textOf } from '../../../../tests/support/content';

const all = (nodes) => nodes.flatMap((node) => (node.tag ? [node, ...all(node.children ?? [])] : []));

/** The diagram's first line is line 8 of its file. */
async function draw(source) {
  const document = await read(article(`\`\`\`mermaid\n${source}\n\`\`\``));
  const tagged = (name) => all(document.body.tree).filter(({ tag }) => tag === name);
  const texts = (name) => tagged(name).map((node) => textOf([node]).trim());
  return { ...document, tagged, labels: texts('text'), lines: texts('li') };
}

test.each([
  ['graph TD;A-->B;B-->C;', ['A → B', 'B → C']],
  ['flowchart\nA --> B\nB[Later name]', ['A → Later name']],
  [
    'flowchart LR\n  web-1 -- "a, b" --> db[(Store)] -.->|c| x & y',
    ['web-1 → Store: a, b', 'Store → x: c', 'Store → y: c'],
  ],
  ['graph LR\nA --x B -- no --x C o--o D -.- E', ['A → ✕ B', 'B → ✕ C: no', 'C ↔ D', 'D — E']],
  ['graph LR\nA <--> B --- C ====> D', ['A ↔ B', 'B — C', 'C → D']],
  ['graph LR\nA["evil[.]example; f(x)"] -. no .-> B{"a | b"}\nC', ['evil[.]example; f(x) → a | b: no', 'C']],
  ['graph LR\nதாக்குபவர் --> B[One<br/>two #quot;x#quot;]', ['தாக்குபவர் → One two "x"']],
  ['graph TB\nA --> B\nsubgraph dmz [The DMZ]\nB\nend\nC --> dmz', ['A → B', 'C → The DMZ', 'The DMZ: B']],
  ['%%{init: {\n"theme": "dark"}}%%\ngraph LR\n%% private\nA:::x --> B\nclassDef x fill:#fee', ['A → B']],
  [
    'stateDiagram-v2\n[*] --> Idle\nIdle --> [*]: stop\nIdle: Waiting',
    ['Start → Waiting', 'Waiting → End: stop'],
  ],
  [
    'sequenceDiagram\nautonumber\nactor A as Attacker\nNote over A,parser: first\nalt ok\nA->>+parser: a; b\nelse\nparser--xA: c\nend',
    [
      'Attacker, parser',
      'Note on Attacker and parser: first',
      'alt: ok',
      'Attacker → parser: 1. a; b',
      'else',
      'parser → ✕ Attacker: 2. c',
      'end',
    ],
  ],
  [
    'graph TB\nsubgraph Office\nLaptop --> Vault\nsubgraph Restricted\nVault[Key vault]\nend\nVault --> Log\nend',
    ['Laptop → Key vault', 'Key vault → Log', 'Office: Laptop, Log, Restricted', 'Restricted: Key vault'],
  ],
  ['stateDiagram\nA --> B\nstate Inner {\nB --> C\n}', ['A → B', 'B → C', 'Inner: B, C']],
  [
    'graph LR\nA["Gateway\\nport 443"] --> B[Drops\\nC:\\new\\nc.exe]',
    ['Gateway port 443 → Drops C:\\new\\nc.exe'],
  ],
  [
    'graph LR\nA["Proxy<br/><span style=\'color:red\'><b>open</b></span>"] --> B["fa:fa-server Origin"]',
    ['Proxy open → Origin'],
  ],
  ['graph LR\nA["<b onclick=x>a</b>"]', ['<b onclick=x>a</b>']],
  ['sequenceDiagram\nweb-xss->>db-1: q', ['web-xss, db-1', 'web-xss → db-1: q']],
])('%j is drawn, and told in words', async (source, expected) => {
  const { lines, problems, tagged, html } = await draw(source);
  expect([lines, problems, tagged('svg').length]).toEqual([expected, [], 1]);
  expect(html).not.toMatch(/https?:|@import|private|NaN|undefined/);
});

test.each([
  ['graph LR\nA --> B\nB -->', 10],
  ['graph LR\nA[open --> B', 9],
  ['graph LR\nA -> B', 9],
  ['graph LR\nA --xB --> C', 9],
  ['graph LR\nA --> B and more', 9],
  ['graph LR\nA --> B\nclick A "https://example.com"', 10],
  ['graph LR\nsubgraph a\nA', 9],
  ['graph LR', 7],
  ['sequenceDiagram\nA->>B: a\nloop\nA->>B: b', 10],
  ['sequenceDiagram\nA->>: a', 9],
  ['stateDiagram\nA --> B\nnote right of A: a', 10],
  ['pie\n"a": 1', 8],
  [`graph LR\n${Array.from({ length: 150 }, (_, index) => `a --> b${index}`).join('\n')}`, 7],
])('diagram %# is shown as its source, with a warning', async (source, line) => {
  const { text, problems } = await draw(source);
  expect(text).toBe(`${source}\n`);
  expect(problems).toEqual([
    expect.stringContaining(`:${line}: warning: The diagram is shown as its source`),
  ]);
});

test('a row of boxes that would overflow the column runs downwards, and a short one stays a row', async () => {
  const sizeOf = async (count) => {
    const boxes = Array.from({ length: count }, (_, index) => `b${index}[Step number ${index}]`);
    return (await draw(`flowchart LR\n${boxes.join(' --> ')}`)).tagged('svg')[0].props;
  };
  const [three, six] = [await sizeOf(3), await sizeOf(6)];
  expect(three.width).toBeGreaterThan(three.height);
  expect(six.width).toBeLessThan(300);
});

test('a title names the picture, and is its caption', async () => {
  const { tagged } = await draw('---\ntitle: The chain\n---\ngraph LR\nA --> B');
  expect(tagged('svg')[0].props).toMatchObject({
    role: 'img',
    'aria-label': expect.stringContaining('The chain'),
  });
  expect(textOf(tagged('figcaption'))).toBe('The chain');
});

test('each arrow runs from its own box to its own box, and through no other', async () => {
  const box = fc.nat(5);
  const arrows = fc.array(fc.tuple(box, box, fc.constantFrom('', '|label|')), { minLength: 1, maxLength: 9 });
  const groups = fc.constantFrom(
    '',
    'subgraph a\nb0\nb1\nend',
    'subgraph a\nb0\nsubgraph c\ndirection LR\nb1\nb2\nend\nend',
  );
  const property = fc.asyncProperty(
    fc.constantFrom('TD', 'LR', 'BT', 'RL'),
    groups,
    arrows,
    async (way, nesting, list) => {
      const lines = list.map(([from, to, label]) => `b${from} -->${label} b${to}`);
      const { tagged, problems } = await draw([`graph ${way}`, nesting, ...lines].join('\n'));
      expect(problems).toEqual([]);
      const shapes = tagged('svg')[0].children;
      const areas = shapes.flatMap((label, index) =>
        /^b\d/.test(textOf([label])) ? [[textOf([label]).trim(), shapes[index - 1].props]] : [],
      );
      const met = tagged('polyline').map(({ props }) => {
        const points = props.points.split(' ').map((pair) => pair.split(',').map(Number));
        return points.slice(1).flatMap((end, index) => {
          const overlaps = (axis, start, size) =>
            Math.max(end[axis], points[index][axis]) >= start - 1 &&
            Math.min(end[axis], points[index][axis]) <= start + size + 1;
          return areas
            .filter(([, { x, y, width, height }]) => overlaps(0, x, width) && overlaps(1, y, height))
            .map(([name]) => name);
        });
      });
      expect(met.map((names) => names.sort())).toEqual(
        list.map(([from, to]) => [`b${from}`, `b${to}`].sort()),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a style gives colours and nothing else', async () => {
  const { html } = await draw('graph LR\nA --> B\nstyle A fill:#fee\nstyle B fill:url(//example.com/a)');
  expect(html).toContain('fill="#fee"');
  expect(html).not.toContain('example.com');
});

test('a label is drawn as typed', async () => {
  const signs = fc.constantFrom(...'<script> <img * ** ~~ [ ] ( ) { } | & --> / $& %s a'.split(' '), ' ');
  const property = fc.asyncProperty(fc.array(signs, { maxLength: 12 }), async (parts) => {
    const label = `x${parts.join('')}y`;
    for (const source of [
      `graph LR\nA["${label}"] -->|"${label}"| B`,
      `sequenceDiagram\nA->>B: ${label}\nNote over A: ${label}`,
    ]) {
      const { labels } = await draw(source);
      const bare = (text) => text.replace(/\s/g, '');
      expect(labels.filter((text) => bare(text) === bare(label))).toHaveLength(2);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
