import { Cvss3P0, Cvss3P1, Cvss4P0 } from 'ae-cvss-calculator';
import { explainMetrics } from './cvss-words';
import { severityOf } from './severity';
import type { Rating } from './model';

type CvssVersion = Rating['version'];

interface Metric {
  name: string;
  values: string[];
  isBase: boolean;
}

const CALCULATORS = { '3.0': Cvss3P0, '3.1': Cvss3P1, '4.0': Cvss4P0 };

/** The library forgives a malformed vector, so its metric tables are used here to check one first. */
function metricsOf(version: CvssVersion): Metric[] {
  return [...new CALCULATORS[version]().getRegisteredComponents()].flatMap(([group, metrics]) => {
    const isBase = group.name === 'base';
    return metrics.map(({ shortName, values }) => ({
      name: shortName,
      isBase,
      values: values
        .filter((value) => !value.hide && !(isBase && value.shortName === 'X'))
        .map((value) => value.shortName),
    }));
  });
}

const METRICS = { '3.0': metricsOf('3.0'), '3.1': metricsOf('3.1'), '4.0': metricsOf('4.0') };

function versionOf(vector: string): CvssVersion | undefined {
  return /^CVSS:(3\.0|3\.1|4\.0)(?:\/|$)/.exec(vector)?.[1] as CvssVersion | undefined;
}

/** What is malformed in a CVSS vector, as a clause without a full stop, or null when nothing is. */
export function vectorProblem(vector: string): string | null {
  const version = versionOf(vector);
  if (!version) {
    return /^CVSS:2|\/Au:/.test(vector)
      ? 'it is a CVSS 2.0 vector, and only 3.0, 3.1 and 4.0 are scored'
      : 'it must start with CVSS:3.0/, CVSS:3.1/ or CVSS:4.0/';
  }
  const metrics = METRICS[version];
  const seen = new Set<string>();
  for (const part of vector.split('/').slice(1)) {
    if (part === '') return 'it has a slash with no metric after it';
    const [, name, value] = /^(\w+):(\w+)$/.exec(part) ?? [];
    if (!name || !value) return `"${part}" is not a metric and its value, such as AV:N`;
    const metric = metrics.find((known) => known.name === name);
    if (!metric) return `CVSS ${version} has no metric ${name}`;
    if (seen.has(name)) return `the metric ${name} is repeated`;
    if (!metric.values.includes(value)) {
      return `${name} cannot be ${value} (its values are ${metric.values.join(', ')})`;
    }
    seen.add(name);
  }
  const missing = metrics.filter(({ name, isBase }) => isBase && !seen.has(name)).map(({ name }) => name);
  if (missing.length === 0) return null;
  return missing.length === 1
    ? `the metric ${missing[0]} is missing`
    : `the metrics ${missing.join(', ')} are missing`;
}

/** The base score of a vector that `vectorProblem` accepts. Its other metrics are left out of the sum. */
export function rateVector(vector: string): Rating {
  const version = versionOf(vector);
  const problem = vectorProblem(vector);
  if (!version || problem) throw new Error(`Cannot score "${vector}": ${problem}.`);

  const parts = vector.split('/');
  const base = METRICS[version]
    .filter(({ isBase }) => isBase)
    .flatMap(({ name }) => parts.filter((part) => part.startsWith(`${name}:`)));
  const score = new CALCULATORS[version](base.join('/')).calculateScores().overall;
  return { vector, version, score, severity: severityOf(score), explanation: explainMetrics(base) };
}
