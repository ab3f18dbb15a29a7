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

export function severityNamed(word: string): Severity | null {
  return SEVERITIES.find((severity) => severity.toLowerCase() === word.toLowerCase()) ?? null;
}

/** The severity of the worst flaw. Null when none has one, or the advisory is withdrawn. */
export function highestSeverity({ vulnerabilities, withdrawn }: Advisory): Severity | null {
  if (withdrawn) return null;
  return SEVERITIES.find((severity) => vulnerabilities.some((flaw) => flaw.severity === severity)) ?? null;
}
