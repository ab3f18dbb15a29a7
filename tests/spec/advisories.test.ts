import { answerFor } from '../../src/advisory/answer';
import { SCHEMES } from '../../src/versions/schemes/all';
import { readOutline } from '../../src/pipeline/document';
import { projectFolders } from '../../src/pipeline/folders';
import { advisoryArticles } from '../../src/site/advisories/articles';
import { listPlaces } from '../../src/site/check';
import { csafDocuments, csafProblems } from '../support/csaf';
import { exportsFrom } from '../support/feeds';

const outlines = listPlaces(projectFolders()).map((place) => readOutline(place));
const articles = advisoryArticles(outlines);
const article = (slug) => articles.find(({ route }) => route === `/blog/${slug}`);
const ask = (findings, product, typed) => answerFor(findings, product, typed, SCHEMES);

const GRAFANA = ['cve20254123-blog', 'Grafana'];
const GATEWAY = ['cve-2025-7850', 'ER8411'];
const WINDOWS = ['cve-2025-24990', 'Windows 11 24H2'];
const ORACLE = ['cve-2025-61882', 'Oracle E-Business Suite'];
const APPLE = 'cve-2023-41992-blog';
const SAFE = { kind: 'not-affected' };
const UNKNOWN = { kind: 'unknown' };
const UNLESS_PATCHED = { kind: 'affected', advice: { kind: 'patch' } };
const moveTo = (version) => ({ kind: 'affected', moveTo: version });

test.each([
  [...GRAFANA, '12.0.0', moveTo('12.0.0+security-01')],
  [...GRAFANA, 'v11.6.1', moveTo('11.6.1+security-01')],
  [...GRAFANA, '9.5.2', moveTo('10.4.18+security-01')],
  [...GRAFANA, '11.1.0', moveTo('11.2.9+security-01')],
  [...GRAFANA, '12.0.0+security-01', SAFE],
  [...GRAFANA, '12.0.1', SAFE],
  [...GRAFANA, '11.2.10', SAFE],
  [...GRAFANA, '12', UNKNOWN],
  ['cve20254123-blog', 'Grafana Cloud', '11.6.1', SAFE],
  [...GATEWAY, '1.3.2', moveTo('1.3.3 Build 20251013 Rel.44647')],
  [...GATEWAY, '1.3.3 Build 20251013 Rel.44647', SAFE],
  [...GATEWAY, '1.3.3', { reason: 'depends-on-build' }],
  ['cve-2025-7850', 'ER605', '2.2.6 Build 20240718 Rel.82712', moveTo('2.3.1 Build 20251015 Rel.78291')],
  ['cve-2025-7850', 'ER605', '1.3.0 Build 20230511', UNKNOWN],
  ['cve-2025-7850', 'ER605', 'V2.6', UNKNOWN],
  ['cve-2025-7850', 'ER7206', '1.4.1', UNKNOWN],
  ['cve-2025-7850', 'ER7212PC', '1.3.1', UNKNOWN],
  [...GATEWAY, 'ER8411 v1.6, firmware 1.2.0 Build 20231214', moveTo('1.3.3 Build 20251013 Rel.44647')],
  [...WINDOWS, '10.0.26100.6898', moveTo('10.0.26100.6899')],
  [...WINDOWS, '10.0.26100.6899', SAFE],
  [...WINDOWS, '10.0.26200.1000', { ...UNKNOWN, subject: 'Windows 11 25H2' }],
  [...WINDOWS, '26100.6584', moveTo('10.0.26100.6899')],
  [...ORACLE, '12.2.3', UNLESS_PATCHED],
  [...ORACLE, '12.2.10', UNLESS_PATCHED],
  [...ORACLE, '12.1.3', UNKNOWN],
  [...ORACLE, '12.2.15', UNKNOWN],
  [APPLE, 'iOS', '16.6.1', moveTo('16.7')],
  [APPLE, 'iPadOS', '17.0', moveTo('17.0.1')],
  [APPLE, 'iOS', '16.7', SAFE],
  [APPLE, 'iOS', '16.6.2', UNKNOWN],
  [APPLE, 'iOS', '17.0.1', SAFE],
  [APPLE, 'iOS', '18.6.2', SAFE],
  [APPLE, 'watchOS', '9.6.2', moveTo('9.6.3')],
  [APPLE, 'watchOS', '10.0', moveTo('10.0.1')],
  [APPLE, 'watchOS', '10.0.1', SAFE],
  [APPLE, 'macOS Monterey', '13.0', { ...UNKNOWN, subject: 'macOS Ventura' }],
])('%s: %s %s', (slug, product, typed, answer) => {
  expect(ask(article(slug), product, typed)).toMatchObject(answer);
});

test('"latest" cannot be told for any affected product', () => {
  const kinds = articles.flatMap((each) =>
    each.affected
      .filter(({ status }) => status === 'affected')
      .map(({ device }) => ask(each, device, 'latest').kind),
  );
  expect(new Set(kinds)).toEqual(new Set(['unknown']));
});

test('the gateway advisory has four flaws and 13 models, each safe on its listed firmware', () => {
  const gateways = article('cve-2025-7850');
  expect(gateways.advisory.vulnerabilities.map(({ rating }) => rating.score)).toEqual([8.6, 9.3, 9.3, 8.7]);
  const kinds = gateways.affected.map(({ device, fixed }) => ask(gateways, device, fixed).kind);
  expect(kinds).toEqual(Array(13).fill('not-affected'));
});

test('every advisory has a valid CSAF document', () => {
  const documents = csafDocuments(exportsFrom(outlines));
  expect(documents.length).toBeGreaterThanOrEqual(6);
  expect(csafProblems(documents)).toEqual([]);
});

test.each(['cve-2025-61882', 'cve-2025-24990'])('each flaw of %s has its own patch in CSAF', (slug) => {
  const { vulnerabilities } = JSON.parse(exportsFrom(outlines)[`/.well-known/csaf/2025/${slug}.json`]);
  for (const { cve, remediations } of vulnerabilities) {
    for (const { url } of remediations) expect(url.toUpperCase()).toContain(cve);
  }
});
