import { visible } from './built-site';

/** Its expiry date moves with the clock. */
const SECURITY_TXT = '/.well-known/security.txt';

export function describeRebuilds(builds) {
  test('a warm build after edits, a rename and a deletion gives the same site as a cold one', () => {
    const { warm, cold } = builds;
    expect([...warm.files.keys()]).toEqual([...cold.files.keys()]);
    const differing = [...warm.files].filter(
      ([name, bytes]) => name !== SECURITY_TXT && !bytes.equals(cold.find(name)),
    );
    expect(differing.map(([name]) => name)).toEqual([]);
    expect(warm.holding('doomed')).toEqual([]);
    expect(visible(warm.page('/blog/cve-2023-41992-blog'))).toContain('A fresh remark');
  });

  test("a warm build follows a change to the pipeline's code", () => {
    expect(visible(builds.recoded.page('/blog/cve-2025-7850'))).toContain('Recoded heading');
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

  test('a preview shows hidden articles under a banner, with their images', () => {
    const draft = builds.preview.page('/blog/embargoed');
    expect(visible(draft)).toContain('Draft. This article is not on the published site.');
    expect(builds.preview.find(draft.querySelector('article img').getAttribute('src'))).toBeDefined();
    expect(visible(builds.preview.page('/blog/embargoed-later'))).toContain('Scheduled for 1 Jan 2999');
  });

  test.each(['/', '/blog/vapt-blog', '/404'])(
    '%s in a preview has the bar and is marked noindex',
    (route) => {
      const page = builds.preview.page(route);
      expect(page.querySelector('#previewBar a[href="/review"]')).not.toBeNull();
      expect(page.querySelector('meta[name=robots]').getAttribute('content')).toContain('noindex');
    },
  );

  test('the review page shows what differs from the published site', () => {
    const review = builds.preview.page('/review');
    const routes = (selector) =>
      review.querySelectorAll(`${selector}[data-route]`).map((item) => item.getAttribute('data-route'));
    expect(visible(review.querySelector('#facts'))).toMatch(/fixed version 12\.7 → 12\.7\.1/);
    expect(visible(review.querySelector('#facts'))).toMatch(/severity High → Critical/);
    expect(routes('#pages [data-status=changed]')).toEqual(['/blog/cve-2023-41992-blog', '/blog/plain-file']);
    expect(review.querySelectorAll('#pages ins').map(visible).join()).toContain('fresh remark');
    expect(routes('#notFound ')).toContain('/blog/doomed');
    expect(routes('#notFound ')).not.toContain('/blog/before-rename');
    expect(routes('#drafts ')).toContain('/blog/embargoed');
    expect(visible(review.querySelector('#links'))).toContain('https://example.org/new');
    expect(visible(review.querySelector('#warnings'))).toContain('scheme');
  });
}
