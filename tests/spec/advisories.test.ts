import { checkVersion } from '../../src/advisory/verdict';
import { feedFiles } from '../../src/site/outputs/feeds';
import { readSettings } from '../../src/pipeline/settings';
import { readOutline } from '../../src/pipeline/document';
import { projectFolders } from '../../src/pipeline/folders';
import { listPlaces } from '../../src/site/check';
import { csafDocuments, csafProblems } from '../support/csaf';

const folders = projectFolders();
const articles = listPlaces(folders)
  .filter(({ kind }) => kind === 'article')
  .map((place) => ({ route: place.route, ...readOutline(place).meta }));
const article = (slug) => articles.find(({ route }) => route === `/blog/${slug}`);

const GRAFANA = ['cve20254123-blog', 'Grafana'];
const GATEWAY = ['cve-2025-7850', 'ER8411'];
const WINDOWS = ['cve-2025-24990', 'Windows 11 24H2'];
const ORACLE = ['cve-2025-61882', 'Oracle E-Business Suite'];
const IOS = ['cve-2023-41992-blog', 'iOS and iPadOS'];
const MONTEREY = ['cve-2023-41992-blog', 'macOS Monterey'];
const SAFE = /^Not affected by this advisory/;
const UNKNOWN = /^Cannot tell/;
const UNLESS_PATCHED = /^Affected unless the patch is applied: Apply the patch in Oracle's security alert/;

test.each([
  [...GRAFANA, '12.0.0', 'Affected: Move to 12.0.0+security-01.'],
  [...GRAFANA, 'v11.6.1', 'Affected: Move to 11.6.1+security-01.'],
  [...GRAFANA, '9.5.2', 'Affected: Move to 10.4.18+security-01.'],
  [...GRAFANA, '11.1.0', 'Affected: Move to 11.2.9+security-01.'],
  [...GRAFANA, '12.0.0+security-01', SAFE],
  [...GRAFANA, '12.0.1', SAFE],
  [...GRAFANA, '11.2.10', SAFE],
  [...GRAFANA, '12', UNKNOWN],
  [...GATEWAY, '1.3.2', 'Affected: Move to 1.3.3 Build 20251013 Rel.44647.'],
  [...GATEWAY, '1.3.3 Build 20251013 Rel.44647', SAFE],
  [...GATEWAY, '1.3.3', 'Cannot tell: It depends on the build'],
  [...WINDOWS, '10.0.26100.6898', 'Affected: Move to 10.0.26100.6899.'],
  [...WINDOWS, '10.0.26100.6899', SAFE],
  [...WINDOWS, '10.0.26200.1000', 'Cannot tell: That looks like Windows 11 25H2'],
  [...WINDOWS, '26100.6899', UNKNOWN],
  [...ORACLE, '12.2.3', UNLESS_PATCHED],
  [...ORACLE, '12.2.10', UNLESS_PATCHED],
  [...ORACLE, '12.1.3', UNKNOWN],
  [...ORACLE, '12.2.15', UNKNOWN],
  [...IOS, '16.6.1', 'Affected: Move to 16.7.'],
  [...IOS, '17.0', 'Affected: Move to 17.0.1.'],
  [...IOS, '16.7', SAFE],
  [...IOS, '16.6.2', UNKNOWN],
  [...IOS, '17.0.1', SAFE],
  [...MONTEREY, '13.0', 'Cannot tell: That looks like macOS Ventura'],
])('%s: %s %s', (slug, product, typed, answer) => {
  const { headline, detail } = checkVersion(article(slug).affected, product, typed);
  expect(`${headline}: ${detail}`).toMatch(answer);
});

test('"latest" cannot be told for any product', () => {
  const kinds = articles.flatMap(({ affected }) =>
    affected.map(({ device }) => checkVersion(affected, device, 'latest').kind),
  );
  expect(new Set(kinds)).toEqual(new Set(['unknown']));
});

test('the gateway advisory has four flaws and 13 models, each safe on its listed firmware', () => {
  const { advisory, affected } = article('cve-2025-7850');
  expect(advisory.vulnerabilities.map(({ rating }) => rating.score)).toEqual([8.6, 9.3, 9.3, 8.7]);
  const kinds = affected.map(({ device, fixed }) => checkVersion(affected, device, fixed).kind);
  expect(kinds).toEqual(Array(13).fill('not-affected'));
});

test('every advisory has a valid CSAF document', () => {
  const documents = csafDocuments(feedFiles({ company: readSettings(folders).settings, articles }));
  expect(documents).toHaveLength(articles.filter(({ advisory }) => advisory).length);
  expect(documents.length).toBeGreaterThanOrEqual(6);
  expect(csafProblems(documents)).toEqual([]);
});
