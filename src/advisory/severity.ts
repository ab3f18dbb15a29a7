import type { Advisory, Severity } from './model';

/** Worst first. */
export const SEVERITIES: Severity[] = ['Critical', 'High', 'Medium', 'Low', 'None'];

/** The CVSS rating scale, which 3.0, 3.1 and 4.0 share. */
export function severityOf(score: number): Severity {
  if (score >= 9) return 'Critical';
  if (score >= 7) return 'High';
  if (score >= 4) return 'Medium';
  return score > 0 ? 'Low' : 'None';
}

/** A flaw that has a severity and no score counts as the lowest score of that severity. */
const FLOORS: Record<Severity, number> = { Critical: 9, High: 7, Medium: 4, Low: 0.1, None: 0 };

/** For sorting. A flaw with neither score nor severity comes below 0. */
export function scoreOf(flaw: { rating: { score: number } | null; severity: Severity | null }): number {
  return flaw.rating?.score ?? (flaw.severity ? FLOORS[flaw.severity] : -1);
}

export function severityNamed(word: string): Severity | null {
  return SEVERITIES.find((severity) => severity.toLowerCase() === word.toLowerCase()) ?? null;
}

/** The severity of the worst flaw. Null when none has one, or the advisory is withdrawn. */
export function highestSeverity({ vulnerabilities, withdrawn }: Advisory): Severity | null {
  if (withdrawn) return null;
  return SEVERITIES.find((severity) => vulnerabilities.some((flaw) => flaw.severity === severity)) ?? null;
}
