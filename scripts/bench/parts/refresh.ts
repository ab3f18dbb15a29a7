import { execa } from 'execa';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import type { Bench } from '../bench';
import { generateAdvisories, generateRecord } from '../builds/advisories';
import type { Row } from '../row';
import { temporary } from '../tools';

/** How long the mock takes over each answer, as a distant service would. */
const LATENCY_MS = 100;
/** On the second day, one flaw in this many is exploited, and another has a wider range. */
const ONE_IN = 20;

export async function* refresh({ articles }: Bench): AsyncGenerator<Row> {
  const content = temporary(fs.mkdtempSync(path.join(os.tmpdir(), 'refresh-')));
  fs.mkdirSync(path.join(content, 'blog'));
  for (const { slug, source } of generateAdvisories(articles))
    fs.writeFileSync(path.join(content, 'blog', `${slug}.mdx`), source);

  let answers = new Map<string, object>();
  const open = { now: 0, most: 0 };
  const server = http.createServer(({ url = '' }, response) => {
    open.most = Math.max(open.most, ++open.now);
    response.on('finish', () => open.now--);
    setTimeout(() => response.end(JSON.stringify(answers.get(url.slice(1)))), LATENCY_MS);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = { CONTENT_DIR: content, CVE_API_URL: url, KEV_URL: `${url}/kev` };

  try {
    for (const hasNews of [false, true]) {
      const records = Array.from({ length: articles }, (_, index) =>
        generateRecord(index, hasNews && index % ONE_IN === 0),
      );
      const ids = records.map(({ cveMetadata }) => cveMetadata.cveId);
      const exploited = hasNews ? ids.filter((_, index) => index % ONE_IN === 1) : [];
      const vulnerabilities = ['CVE-2039-1000', ...exploited].map((cveID) => ({
        cveID,
        dateAdded: '2024-07-01',
        dueDate: '2024-07-22',
      }));
      answers = new Map<string, object>([
        ['kev', { vulnerabilities }],
        ...records.map((record): [string, object] => [record.cveMetadata.cveId, record]),
      ]);

      const start = performance.now();
      const { exitCode, stdout, stderr } = await execa('npm', ['run', '--silent', 'refresh'], {
        env,
        reject: false,
      });
      const seconds = (performance.now() - start) / 1000;
      if (exitCode !== Number(hasNews))
        throw new Error(`npm run refresh exited ${exitCode}: ${stderr || stdout.slice(0, 2000)}`);
      const found = [/^### /gm, /Now known to be exploited/g].map(
        (pattern) => stdout.match(pattern)?.length ?? 0,
      );
      const expected = [hasNews ? Math.ceil(articles / ONE_IN) : 0, exploited.length];
      yield {
        measure: `npm run refresh at ${articles} flaws, ${hasNews ? 'with news' : 'the first time'}`,
        result: `${seconds.toFixed(1)} s, ${found[0]} changed ranges and ${found[1]} newly exploited`,
        target: {
          text: `a minute, ${expected.join(' and ')}`,
          isMet: seconds < 60 && found.join() === expected.join(),
        },
        notes: [`each answer took ${LATENCY_MS} ms, and at most ${open.most} were asked for at once`],
      };
    }
  } finally {
    server.close();
  }
}
