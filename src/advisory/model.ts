/** What an advisory says, as plain JSON. The page, the checker, the feeds, CSAF, OSV and the review all read it. */
import type { Advice, VersionCells, VersionFacts } from '../versions/facts';
import type { SchemeName } from '../versions/schemes/scheme';

/** An entry of `products.yaml`, or as much of one as a row gives. */
export interface Product {
  name: string;
  vendor: string | null;
  aliases: string[];
  /** A package URL without a version. Its type picks the version scheme. */
  purl: string | null;
  cpe: string | null;
  /** Where the product shows its version. */
  hint: string | null;
}

/** One `affected` row: what the advisory says of one product, for some or all of its flaws. */
export interface Statement extends VersionCells, VersionFacts {
  /** The product's name as this row spells it. */
  device: string;
  product: Product;
  scheme: SchemeName;
  /** The distribution's release that the product's purl names, such as `12`. */
  release?: string;
  /** The `id` of each flaw that the row is about. Empty means all of them. */
  flaws: string[];
  /** What must also be true for the product to be affected, such as "the portal is on". */
  condition: string | null;
  /** The vendor's name for the update that carries the fix, such as KB5066835. */
  update: string | null;
}

export type Severity = 'None' | 'Low' | 'Medium' | 'High' | 'Critical';

/** What a CVSS vector works out to. */
export interface Rating {
  vector: string;
  version: '3.0' | '3.1' | '4.0';
  /** The base score. */
  score: number;
  severity: Severity;
  /** The vector in plain words, one base metric a row. */
  explanation: { metric: string; meaning: string }[];
}

export interface Vulnerability {
  /** The writer's own id or else the CVE id, so a finding keeps its identity when it gains a CVE. */
  id: string;
  cve: string | null;
  aliases: string[];
  title: string | null;
  cwe: string[];
  rating: Rating | null;
  /** The rating's, or the writer's word where there is no vector. */
  severity: Severity | null;
  scoredBy: string | null;
  /** Days in CISA's Known Exploited Vulnerabilities catalogue, as YYYY-MM-DD. */
  kevAdded: string | null;
  kevDue: string | null;
  /** That catalogue knows of ransomware campaigns that use it. */
  ransomware: boolean;
  /** What CISA wrote in the flaw's CVE record, and the day on which it did. `poc` is a public proof of concept. */
  cisaExploitation: 'none' | 'poc' | 'active' | null;
  cisaAssessed: string | null;
  /** Evidence of exploitation other than that catalogue. */
  exploited: { date: string | null; source: string | null } | null;
  /** These three are this flaw's own, and null where it shares the advisory's. */
  vendor: string | null;
  link: string | null;
  patchLink: string | null;
  workaround: string | null;
  credits: string[];
}

export interface Advisory {
  /** As the writer gave it. Without one, an advisory is known by its file's name. */
  id: string | null;
  /** Null in a round-up whose flaws each name their own. */
  vendor: string | null;
  /** As listed in the block, or else those that the rows call affected. */
  products: string[];
  /** The firm's own finding, and not its account of someone else's. */
  foundByUs: boolean;
  /** What a reader should do, in a sentence or two. */
  action: string | null;
  actionKind?: Advice['kind'];
  vendorLink: string | null;
  patchLink: string | null;
  /** Corrections since the first release, oldest first. Dates are ISO 8601 instants. */
  revisions: { date: string; summary: string }[];
  withdrawn: { date: string; reason: string } | null;
  vulnerabilities: Vulnerability[];
}

/** What one article says. Each row is held once, however many flaws share it; `statementsAbout` gives a flaw's own. */
export interface Findings {
  /** Null in an article that has rows and no `advisory` block. */
  advisory: Advisory | null;
  affected: Statement[];
}

/** A published advisory with the article around it. */
export interface AdvisoryArticle extends Findings {
  advisory: Advisory;
  route: string;
  /** Its earlier addresses, oldest first. */
  redirectFrom: string[];
  title: string;
  description: string;
  /** ISO 8601 instants. */
  date: string;
  updated: string | null;
}
