import { read } from '../../../tests/support/content';

const CRITICAL = 'cvss="CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:N"';

const finding = (props) => `<Finding title="A flaw" ${props}>\n\nText.\n\n</Finding>`;
const report = (...parts) =>
  read(
    `---\ntitle: A\ndescription: B\n---\n<SampleReport>\n\n${parts.join('\n\n')}\n\n</SampleReport>\n`,
    'pages/a.mdx',
  );

test('the chart and the table follow from the findings', async () => {
  const { html, problems } = await report(
    '<FindingsChart />',
    '<FindingsTable />',
    finding(`id="F1" status="Fixed" ${CRITICAL}`),
    finding('id="F2" severity="Low"'),
    finding('severity="Low"'),
  );
  expect(problems).toEqual([]);
  const counts = [...html.matchAll(/<dt>(\w+) <span>(\d)/g)].map(([, severity, count]) => severity + count);
  expect(counts).toEqual(['Critical1', 'High0', 'Medium0', 'Low2']);
  expect(html).toContain(
    '<td><a href="#user-content-F1">F1</a></td><td>A flaw</td><td><SeverityBadge severity="Critical" score="9.1"/></td><td>Fixed</td>',
  );
});

test.each([
  [[finding('')], /:7: error: .*no severity/],
  [[finding('cvss="CVSS:3.1/AV:N"')], /:7: error: .*cannot be scored/],
  [[finding(`severity="Low" ${CRITICAL}`)], /:7: error: .*gives Critical, not Low/],
  [[finding('id="F1" severity="Low"'), finding('id="F1" severity="High"')], /:13: error: .*"F1" is taken/],
  [['<FindingsChart />'], /:7: error: .*nothing to show/],
])('refuses %j', async (parts, problem) => {
  expect((await report(...parts)).problems).toEqual([expect.stringMatching(problem)]);
});
