import { parse } from 'node-html-parser';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { readOutline } from '../../src/pipeline/document';
import { projectFolders } from '../../src/pipeline/folders';
import { readSettings } from '../../src/pipeline/settings';
import { compareSites } from '../../src/review/compare';
import { dataPath, MANIFEST_PATH } from '../../src/review/format';
import { renderReview } from '../../src/review/page/render';
import { openPublished } from '../../src/review/published';
import { manifestOf, takeSnapshot } from '../../src/review/snapshot';
import { listPlaces } from '../../src/site/check';
import { writeFiles } from './content';

const FIXTURE = process.env.CONTENT_DIR;
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'review-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

export const shell = (main) => `<html><head></head><body><main>${main}</main></body></html>`;
export const siteYaml = (more = '') =>
  `${fs.readFileSync('tests/fixtures/release-1/content/site.yaml', 'utf8')}\n${more}\n`;
export const article = (more = '', body = '', date = '2025-06-01') =>
  `---\ntitle: A\ndescription: About\ncategories: News\ndate: ${date}\n${more}\n---\n${body}`;
export const advisory = (fixed, needs = 'L', more = '') =>
  article(`affected: [{ device: macOS, affected: 12.x, fixed: ${fixed} }]
advisory:
  vendor: V
  vulnerabilities:
    - cve: CVE-2025-0001
      cvss: CVSS:3.1/AV:N/AC:L/PR:${needs}/UI:N/S:U/C:H/I:H/A:H
${more}`);

/** Files are named from content/blog, and go through the real reader. A file's body stands in for its built markup. */
export function snapshot(files, markup = {}) {
  process.env.CONTENT_DIR = fs.mkdtempSync(path.join(root, 'content-'));
  try {
    const folders = projectFolders();
    writeFiles(path.join(folders.content, 'blog'), { '../site.yaml': siteYaml(), ...files });
    const documents = listPlaces(folders).map(readOutline);
    expect(documents.flatMap(({ meta, diagnostics }) => (meta ? [] : diagnostics))).toEqual([]);
    const htmlOf = (route) =>
      shell(markup[route] ?? files[`${path.basename(route)}.md`]?.split('\n---\n')[1] ?? '');
    return takeSnapshot(
      { documents, settings: readSettings(folders).settings, folders, now: new Date() },
      htmlOf,
    );
  } finally {
    process.env.CONTENT_DIR = FIXTURE;
  }
}

/** The review of a preview against a server that holds `served`, by address. */
export async function reviewAgainst(served, preview) {
  const asked = [];
  const server = http.createServer(({ url }, response) => asked.push(url) && response.end(served.get(url)));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const outcome = await compareSites(await openPublished(origin, 30_000), preview);
  server.close();
  const page = parse(
    renderReview({ company: 'Firm', outcome, warnings: [], hidden: preview.hidden, leftOut: 0 }, shell('')),
    {
      blockTextElements: {},
    },
  );
  const all = (selector, name) =>
    page.querySelectorAll(selector).map((found) => (name ? found.getAttribute(name) : found.text.trim()));
  const statuses = outcome.pages.map(({ status, route }) => `${status} ${route}`);
  return { all, statuses, asked, origin, outcome };
}

export function review(before, after, { withData = true } = {}) {
  const old = snapshot(before);
  const served = new Map(withData ? old.pages.map(({ digest, json }) => [dataPath(digest), json]) : []);
  return reviewAgainst(served.set(MANIFEST_PATH, JSON.stringify(manifestOf(old))), snapshot(after));
}
