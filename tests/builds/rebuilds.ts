import fs from 'node:fs';
import path from 'node:path';
import { article, writeFiles } from '../support/content';
import { build, BUILD_TIMEOUT, killedBuild, tryBuild, visible, whileServing } from './built-site';
import { editFixture, expected, writerInputs } from './fixture-content';
import { describeRebrand, rebrand } from './rebrand';

/** Its expiry date moves with the clock. */
const SECURITY_TXT = '/.well-known/security.txt';
const OWN_ROBOTS = 'User-agent: *\nDisallow: /search\n';
const NETLIFY_PREVIEW = {
  NETLIFY: 'true',
  CONTEXT: 'deploy-preview',
  REPOSITORY_URL: 'https://name:repository-password@github.com/acme/site',
  HEAD: 'edit',
  BRANCH: 'pull/7/head',
};

/** Each step changes the copy as the step before left it, and builds it again. */
async function rebuild(shared, builds) {
  builds.otherCompany = await shared.release1();
  builds.published = await shared.fixture();
  const project = shared.project();
  const content = path.join(project, 'content');

  await editFixture(content);
  builds.warm = await build(project, { TZ: 'Pacific/Kiritimati' });

  // As on Netlify, each deploy starts from a fresh checkout, and the adapter's cache carries the rest over.
  const deploy = (env) => {
    for (const folder of ['.cache', 'public']) fs.rmSync(path.join(project, folder), { recursive: true });
    return build(project, { NETLIFY_LOCAL: 'true', ...env });
  };
  const recode = (name, from, to) => {
    const file = path.join(project, name);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));
  };
  builds.cold = await deploy();
  builds.gatsbyCache = fs.readdirSync(path.join(project, '.cache/build/.cache'));
  builds.killed = await killedBuild(project, { CONTEXT: 'deploy-preview' });

  const preview = (published, env) =>
    whileServing(published, (url) => deploy({ ...NETLIFY_PREVIEW, REVIEW_BASE_URL: url, ...env }));
  fs.rmSync(path.join(project, '.netlify'), { recursive: true });
  builds.coldPublicPreview = await preview(builds.cold);
  builds.preview = await preview(builds.published, { PREVIEWS_ARE_PRIVATE: 'true' });
  builds.warmPublicPreview = await preview(builds.cold, { PREVIEWS_ARE_PRIVATE: 'false' });

  recode('src/pipeline/markdown/data-tables.ts', 'Device/OS', 'Recoded heading');
  recode(
    'src/gatsby/schema.ts',
    'JSON.parse(tree)',
    "JSON.parse(tree.replace('fresh remark', 'recoded remark'))",
  );
  rebrand(content);
  writeFiles(project, { 'static/robots.txt': OWN_ROBOTS });
  builds.afterPreview = await deploy();

  writeFiles(content, {
    ...writerInputs('refused'),
    'blog/script.mdx': '---js\n{ title: console.log("frontmatter" + " ran") }\n---\n',
    'blog/unclosed.mdx': article('<Callout>'),
  });
  builds.refused = await tryBuild(project);

  builds.noContent = await tryBuild(project, { CONTENT_DIR: 'mistyped' });

  recode('src/gatsby/memory.ts', 'v8.set', "throw new Error('A broken hook'); v8.set");
  builds.crashed = await tryBuild(project);
  builds.lastHome = fs.readFileSync(path.join(project, 'public/index.html'));
}

export function describeRebuilds(shared) {
  const builds = {};
  beforeAll(() => rebuild(shared, builds), 3 * BUILD_TIMEOUT);

  test('rebranding leaves no trace of the old company, even in a warm build', () => {
    const { otherCompany, published } = builds;
    const traces = ['Firstlight', '7946 0111', '442079460111'];
    expect(traces.filter((trace) => otherCompany.holding(trace).length === 0)).toEqual([]);
    expect(traces.flatMap(published.holding)).toEqual([]);
    for (const file of ['/logo.svg', '/logo-light.svg', '/social-card.png']) {
      expect(published.find(file).equals(otherCompany.find(file))).toBe(false);
    }
  });

  test('a warm build after edits, a rename and a deletion gives the same site as a cold one', () => {
    const { warm, cold } = builds;
    expect([...warm.files.keys()]).toEqual([...cold.files.keys()]);
    const differing = [...warm.files].filter(
      ([name, bytes]) => name !== SECURITY_TXT && !bytes.equals(cold.find(name)),
    );
    expect(differing.map(([name]) => name)).toEqual([]);
    expect(warm.holding('doomed')).toEqual([]);
    expect(visible(warm.page('/blog/kernel'))).toContain('A fresh remark');
  });

  test("with the last deploy's cache restored, none of its code runs, in the pipeline or in a resolver", () => {
    const { output, page } = builds.afterPreview;
    expect(output).toContain('Found a Gatsby cache');
    expect(visible(page('/blog/gateway'))).toContain('Recoded heading');
    expect(visible(page('/blog/kernel'))).toContain('A recoded remark');
  });

  test("a file of the owner's in static/ takes the place of a generated one", () => {
    expect(builds.afterPreview.text('/robots.txt')).toBe(OWN_ROBOTS);
  });

  test('a hook that throws gives a short message that points into src/', () => {
    const { failed, output } = builds.crashed;
    expect(failed).toBe(true);
    expect(output).toMatch(/A broken hook[^]*src\/gatsby\/memory\.ts:\d+/);
    expect(output.length).toBeLessThan(5000);
  });

  test('a content folder that is not there is named', () => {
    expect(builds.noContent).toMatchObject({
      failed: true,
      output: expect.stringMatching(/no folder \S*mistyped\. Fix/),
    });
  });

  test('Gatsby never starts Parcel', () => {
    expect(builds.gatsbyCache).toContain('webpack');
    expect(builds.gatsbyCache).not.toContain('.parcel-cache');
  });

  test('a failed build leaves the last finished site as it was', () => {
    expect(builds.lastHome.equals(builds.afterPreview.find('/'))).toBe(true);
  });

  test('so does a build that is killed', () => {
    const { killed, cold } = builds;
    expect([...killed.files.keys()]).toEqual([...cold.files.keys()]);
    expect([...killed.files].flatMap(([name, bytes]) => (bytes.equals(cold.find(name)) ? [] : name))).toEqual(
      [],
    );
  });

  describe("the owner's settings", () => describeRebrand(builds));

  test.each(['page', 'service', 'policy'])('a preview shows a draft %s under a banner', (kind) => {
    const route = `${kind === 'service' ? '/services' : ''}/embargoed-${kind}`;
    expect(visible(builds.preview.page(route))).toContain(
      `Draft. This ${kind} is not on the published site.`,
    );
  });

  test('an old address redirects after a rename', () => {
    expect(builds.warm.text('/_redirects')).toContain('/blog/before-rename /blog/after-rename 301');
    expect(builds.warm.find('/blog/before-rename')).toBeUndefined();
  });

  test.each(['warm', 'afterPreview'])('no byte of a hidden article is in the %s build', (name) => {
    expect(builds.published.holding('embargoed').length).toBeGreaterThan(8);
    expect(['embargoed', 'CVE-2099-7777', 'previewBar'].flatMap(builds[name].holding)).toEqual([]);
    expect(builds[name].find('/review')).toBeUndefined();
  });

  test.each(['coldPublicPreview', 'warmPublicPreview'])(
    '%s holds only the number of hidden pages',
    (name) => {
      const { holding, page, files, output } = builds[name];
      expect(output.includes('Found a Gatsby cache')).toBe(name === 'warmPublicPreview');
      expect(['embargoed', 'CVE-2099-7777'].flatMap(holding)).toEqual([]);
      const pictures = [...files.keys()].filter((file) => file.startsWith('/static/'));
      expect(pictures.filter((file) => !builds.cold.find(file))).toEqual([]);

      const count = builds.preview.page('/review').querySelectorAll('#drafts [data-route]').length;
      expect(visible(page('/review').querySelector('#drafts'))).toMatch(
        new RegExp(`${count} draft or scheduled pages are left out.*PREVIEWS_ARE_PRIVATE`),
      );
      expect(visible(page('/review').querySelector('#warnings'))).toContain('scheme');
      expect(visible(builds.preview.page('/review').querySelector('#warnings'))).toContain('embargoed');
    },
  );

  test('a private preview shows hidden articles under a banner, with their images', () => {
    const draft = builds.preview.page('/blog/embargoed');
    expect(visible(draft)).toContain('Draft. This article is not on the published site.');
    expect(builds.preview.find(draft.querySelector('article img').getAttribute('src'))).toBeDefined();
    expect(visible(builds.preview.page('/blog/embargoed-later'))).toContain('Scheduled for 1 Jan 2999');
  });

  test.each(['/', '/blog/plain-blog', '/404'])(
    '%s in a preview has the bar and is marked noindex',
    (route) => {
      const page = builds.preview.page(route);
      expect(page.querySelector('#previewBar a[href="/review"]')).not.toBeNull();
      expect(page.querySelector('meta[name=robots]').getAttribute('content')).toContain('noindex');
    },
  );

  test('the review page opens with the answers that change, and asks for a revision', () => {
    const review = builds.preview.page('/review');
    expect(review.querySelector('main section').id).toBe('answers');
    expect(visible(review.querySelector('#answers'))).toMatch(
      /Pebble OS 12\.7 before 12\.7\.1 was not affected, and would now be/,
    );
    expect(visible(review.querySelector('#revisions [data-route="/blog/kernel"]'))).toContain(
      'fixed version changed from “12.7” to “12.7.1”',
    );
  });

  test('a preview links each page to its file on the branch, and production to none', () => {
    const link = builds.preview.page('/blog/kernel').querySelector('#previewSource');
    expect(link.getAttribute('href')).toBe('https://github.com/acme/site/blob/edit/content/blog/kernel.mdx');
    expect(builds.preview.holding('repository-password')).toEqual([]);
    expect(builds.afterPreview.holding('github.com/acme/site')).toEqual([]);
  });

  test('the review page shows what differs from the published site', () => {
    const review = builds.preview.page('/review');
    const routes = (selector) =>
      review.querySelectorAll(`${selector}[data-route]`).map((item) => item.getAttribute('data-route'));
    expect(visible(review.querySelector('#facts'))).toMatch(/fixed version 12\.7 → 12\.7\.1/);
    expect(visible(review.querySelector('#facts'))).toMatch(/severity High → Critical/);
    expect(routes('#pages [data-status=changed]')).toEqual([
      '/blog/kernel',
      '/blog/plain-file',
      '/blog/write-up',
    ]);
    expect(review.querySelectorAll('#pages ins').map(visible).join()).toContain('fresh remark');
    expect(routes('#notFound ')).toContain('/blog/doomed');
    expect(routes('#notFound ')).not.toContain('/blog/before-rename');
    expect(routes('#drafts ')).toContain('/blog/embargoed');
    expect(visible(review.querySelector('#links'))).toContain('https://example.org/new');
    expect(visible(review.querySelector('#warnings'))).toContain('scheme');
  });

  test.each(expected.filter(([, { outcome }]) => outcome === 'refused'))(
    '%s is refused',
    (name, { mentions }) => {
      const line = builds.refused.output.split('\n').find((text) => text.includes(`${name}:3: error`));
      for (const text of mentions) expect(line).toContain(text);
    },
  );

  test('a refused build lists every problem, with no stack trace', () => {
    const { failed, output } = builds.refused;
    expect(failed).toBe(true);
    expect(output).toMatch(/script\.mdx:1: error/);
    expect(output).toMatch(/unclosed\.mdx:7: error/);
    expect(output).not.toMatch(/^\s+at |\.js:\d|frontmatter ran/m);
  });
}
