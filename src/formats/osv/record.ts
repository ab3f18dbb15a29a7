import { csafId } from '../csaf/address';
import { idsOf, patchLinkOf, statementsAbout } from '../../advisory/flaws';
import { changesOf, lastChange } from '../../advisory/history';
import { cveUrl } from '../../advisory/links';
import type { AdvisoryArticle, Rating, Statement, Vulnerability } from '../../advisory/model';
import { byPackage } from '../../advisory/resolve';
import { unlessEmpty } from '../unless-empty';
import { optionalUri } from '../uri';
import { osvPackage, type OsvPackage } from './package';
import { osvRanges } from './ranges';

interface OsvExport {
  id: string;
  /** The folders that hold it: its ecosystems, without their releases. */
  ecosystems: string[];
  record: object;
}

/** OSV reserves `x_` for databases that have no registered prefix. Two advisories may cover one CVE, so both are named. */
function osvId(flaw: Vulnerability, article: AdvisoryArticle): string {
  const advisoryId = csafId(article);
  const isSame = advisoryId.toLowerCase() === flaw.id.toLowerCase();
  return `x_${isSame ? flaw.id : `${advisoryId}-${flaw.id}`}`.replace(/[^\w.-]/g, '_');
}

/** The row in the writer's words, since OSV's ranges cannot hold a condition, advice or every fix. */
function remarksOn(row: Statement): string[] {
  const about = `${row.product.name}, ${row.affected}`;
  return [
    row.status === 'unread' ? `${about}: affected, but not wholly covered by this record’s ranges.` : '',
    row.condition && row.status !== 'not-affected' ? `${about}: affected only when ${row.condition}` : '',
    row.fixes.length > 0 ? `${about}: fixed in ${row.fixes.join(', ')}.` : '',
    row.advice ? `${about}: ${row.advice.text}` : '',
  ];
}

/** OSV's `details` is Markdown, and a writer's text stays text. */
const asMarkdown = (text: string): string => text.replace(/[\\`*_<[\]&~]|^[#>+-]/gm, '\\$&');

const CVSS_4_ORDER =
  'CVSS AV AC AT PR UI VC VI VA SC SI SA E CR IR AR MAV MAC MAT MPR MUI MVC MVI MVA MSC MSI MSA S AU R V RE U'.split(
    ' ',
  );

/** A writer may give metrics in any order, but OSV's schema fixes the order of CVSS 4.0. */
function severityOf({ version, vector }: Rating): object {
  if (version !== '4.0') return { type: 'CVSS_V3', score: vector };
  const rank = (metric: string): number => CVSS_4_ORDER.indexOf(metric.replace(/:.*/, ''));
  return {
    type: 'CVSS_V4',
    score: vector
      .split('/')
      .sort((a, b) => rank(a) - rank(b))
      .join('/'),
  };
}

function referencesOf(flaw: Vulnerability, { advisory, route }: AdvisoryArticle, siteUrl: string): object[] {
  const isBlocksVendor = (flaw.vendor ?? advisory.vendor) === advisory.vendor;
  return [
    { type: 'ADVISORY', link: route },
    { type: 'ADVISORY', link: flaw.link ?? (isBlocksVendor ? advisory.vendorLink : null) },
    { type: 'ADVISORY', link: flaw.cve && cveUrl(flaw.cve) },
    { type: 'FIX', link: patchLinkOf(flaw, advisory) },
    { type: 'WEB', link: flaw.exploited?.source ?? null },
  ]
    .map(({ type, link }) => ({ type, url: optionalUri(link, siteUrl) }))
    .filter(({ url }) => url);
}

/** A flaw as an OSV record, or null when OSV can state none of its affected versions. */
export function osvRecord(flaw: Vulnerability, article: AdvisoryArticle, siteUrl: string): OsvExport | null {
  const packaged = statementsAbout(flaw, article.affected).filter(({ product }) => osvPackage(product.purl));
  const packages = byPackage(packaged).map((rows) => ({
    package: osvPackage(rows[0].product.purl) as OsvPackage,
    ranges: osvRanges(rows),
    remarks: rows.flatMap(remarksOn),
  }));
  const affected = packages.filter(({ ranges }) => ranges.length > 0);
  if (affected.length === 0) return null;

  const { withdrawn, action } = article.advisory;
  const id = osvId(flaw, article);
  const summary = flaw.title ?? article.title;
  const header = { schema_version: '1.7.0', id, published: article.date, modified: lastChange(article) };
  const ecosystems = [...new Set(affected.map((each) => each.package.ecosystem.replace(/:.*/, '')))];
  if (withdrawn) {
    const notice = {
      // A withdrawal that gives only the first day would otherwise come before the time of publication.
      withdrawn: changesOf(article).findLast(({ isRevision }) => isRevision)?.date,
      summary: `Withdrawn: ${summary}`,
      details: asMarkdown(withdrawn.reason),
    };
    const references = [{ type: 'ADVISORY', url: optionalUri(article.route, siteUrl) }];
    return {
      id,
      ecosystems,
      record: { ...header, ...notice, aliases: idsOf(flaw), affected: [], references },
    };
  }

  const { rating, workaround } = flaw;
  const details = [
    article.description,
    ...packages.flatMap(({ remarks }) => remarks),
    workaround && `Workaround: ${workaround}`,
    action,
  ];
  const record = {
    ...header,
    aliases: idsOf(flaw),
    summary,
    details: details.flatMap((text) => (text ? [asMarkdown(text)] : [])).join('\n\n'),
    severity: rating ? [severityOf(rating)] : undefined,
    affected: affected.map((each) => ({ package: each.package, ranges: each.ranges })),
    references: referencesOf(flaw, article, siteUrl),
    credits: unlessEmpty(flaw.credits.map((name) => ({ name }))),
    database_specific: { severity: flaw.severity?.toUpperCase(), cwe_ids: flaw.cwe },
  };
  return { id, ecosystems, record };
}
