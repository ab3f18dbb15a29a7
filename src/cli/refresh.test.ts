import { execa } from 'execa';
import fs from 'node:fs';
import { withContent } from '../../tests/support/content';
import { recordJson } from '../../tests/support/cve-record';
import { advisoryFile } from '../../tests/support/feeds';
import { mockService } from '../../tests/support/mock-service';

const IDS = Array.from({ length: 12 }, (_, index) => `CVE-2030-${1000 + index}`);
const ADVISORY = advisoryFile({ advisory: { vulnerabilities: IDS.map((cve) => ({ cve })) } });
const KEV = { vulnerabilities: [{ cveID: IDS[0], dateAdded: '2030-03-01', dueDate: '2030-03-22' }] };

const open = { now: 0, most: 0 };
const slowly = (cveId) => (response) => {
  open.most = Math.max(open.most, ++open.now);
  setTimeout(() => (open.now--, response.end(recordJson({ affected: [] }, [], { cveId }))), 20);
};
const ANSWERS = { '/kev': KEV, ...Object.fromEntries(IDS.map((id) => [`/${id}`, slowly(id)])) };
const service = mockService();

async function refresh(content) {
  const env = { CONTENT_DIR: content, CVE_API_URL: service.url, KEV_URL: `${service.url}/kev` };
  const result = await execa(process.execPath, ['--import', 'tsx', 'src/cli/refresh.ts'], {
    env,
    reject: false,
  });
  return { ...result, text: fs.readFileSync(`${content}/blog/a.mdx`, 'utf8') };
}

test('exits 1 with news and then 0, asking for a few records at a time', () =>
  withContent({ 'blog/a.mdx': ADVISORY }, async ({ content }) => {
    service.answers = ANSWERS;
    const first = await refresh(content);
    expect(first).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('Now known to be exploited'),
    });
    expect([service.requests.length, open.most <= 4]).toEqual([13, true]);
    expect(await refresh(content)).toMatchObject({ exitCode: 0, text: first.text });
  }));

test.each([
  [{ '/CVE-2030-1011': '<html>Sign in</html>' }, {}, /CVE-2030-1011: The answer is not a CVE record/],
  [{ '/kev': undefined }, {}, /has no catalogue/],
  [{}, { 'sources.json': '<<<<<<< HEAD' }, /sources\.json cannot be read/],
])('exits 2, having written nothing, with %j and %j', (answers, files, reason) =>
  withContent({ 'blog/a.mdx': ADVISORY, ...files }, async ({ content }) => {
    service.answers = { ...ANSWERS, ...answers };
    const before = fs.readdirSync(content);
    expect(await refresh(content)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(reason),
      text: ADVISORY,
    });
    expect(fs.readdirSync(content)).toEqual(before);
  }),
);
