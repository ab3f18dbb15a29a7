import type { Advisory, Severity } from './types';

/** The CVSS rating scale, which 3.0, 3.1 and 4.0 share. */
export function severityOf(score: number): Severity {
  if (score >= 9) return 'Critical';
  if (score >= 7) return 'High';
  if (score >= 4) return 'Medium';
  return score > 0 ? 'Low' : 'None';
}

/** The severity of the worst flaw, or null when none has a score. */
export function highestSeverity(advisory: Advisory): Severity | null {
  const scores = advisory.vulnerabilities.flatMap(({ rating }) => (rating ? [rating.score] : []));
  return scores.length > 0 ? severityOf(Math.max(...scores)) : null;
}
