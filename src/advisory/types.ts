/** An `affected` row, exactly as the writer typed it. */
export interface AffectedRow {
  device: string;
  affected: string;
  /** Empty when the writer named no fix. */
  fixed: string;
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
  cve: string;
  title: string | null;
  cwe: string[];
  rating: Rating | null;
  scoredBy: string | null;
  /** Days in CISA's Known Exploited Vulnerabilities catalogue, as YYYY-MM-DD. */
  kevAdded: string | null;
  kevDue: string | null;
  /** The vendor's page for this one flaw, where it differs from the advisory's. */
  link: string | null;
}

/** A checked `advisory` block. */
export interface Advisory {
  vendor: string;
  products: string[];
  /** What a reader should do, in a sentence or two. */
  action: string | null;
  vendorLink: string | null;
  patchLink: string | null;
  vulnerabilities: Vulnerability[];
}

/** A published advisory with the article around it: what feeds, CSAF and the advisory list are made from. */
export interface AdvisoryArticle {
  route: string;
  title: string;
  description: string;
  /** ISO 8601 instants. */
  date: string;
  updated: string | null;
  advisory: Advisory;
  affected: AffectedRow[];
}
