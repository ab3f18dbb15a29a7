import type { Article } from './articles';

const COMPONENTS = 5000;
/** Each package is in two advisories, and is installed in three versions. The other components are in none. */
const ADVISORIES_PER_PACKAGE = 2;
const INSTALLED_VERSIONS = 3;

const ECOSYSTEMS = [
  { prefix: 'pkg:npm/', v: '', candidate: '-rc.1' },
  { prefix: 'pkg:pypi/', v: '', candidate: 'rc1' },
  { prefix: 'pkg:maven/example.bench/', v: '', candidate: '-RC1' },
  { prefix: 'pkg:cargo/', v: '', candidate: '-rc.1' },
  { prefix: 'pkg:golang/bench.example/', v: 'v', candidate: '-0.20240101000000-abcdef123456' },
] as const;

export function packageOf(number: number): { name: string; purl: string; v: string; candidate: string } {
  const ecosystem = ECOSYSTEMS[number % ECOSYSTEMS.length] ?? ECOSYSTEMS[0];
  return { ...ecosystem, name: `library-${number}`, purl: `${ecosystem.prefix}library-${number}` };
}

function flawOf(index: number): Record<'cve' | 'cvss' | 'name' | 'purl' | 'older' | 'newer', string> {
  return {
    ...packageOf(Math.floor(index / ADVISORIES_PER_PACKAGE)),
    cve: `CVE-2039-${10_000 + index}`,
    cvss: `CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:${'HLN'[index % 3]}/A:N`,
    older: `1.${2 + (index % 7)}.0`,
    newer: `2.${1 + (index % 11)}.0`,
  };
}

/** The CVE record of a generated advisory's flaw. It agrees with the advisory, unless it is wider. */
export function generateRecord(
  index: number,
  isWider: boolean,
): { cveMetadata: { cveId: string; state: string }; containers: object } {
  const { cve, cvss, name, purl, older, newer } = flawOf(index);
  const versions = [
    { version: '1.1.0', lessThan: older, status: 'affected' },
    { version: '2.0.0', lessThan: isWider ? '2.50.0' : newer, status: 'affected' },
  ];
  const affected = [
    { vendor: 'Bench', product: name, packageURL: purl, defaultStatus: 'unaffected', versions },
  ];
  return {
    cveMetadata: { cveId: cve, state: 'PUBLISHED' },
    containers: { cna: { affected, metrics: [{ cvssV3_1: { vectorString: cvss } }] } },
  };
}

/** Advisories of one flaw each, in two release lines of a package. */
export function generateAdvisories(count: number): Article[] {
  return Array.from({ length: count }, (_, index) => {
    const { cve, cvss, name, purl, older, newer } = flawOf(index);
    const source = `---
title: A flaw in ${name}, number ${index}
description: A generated advisory for the benchmark.
date: 2024-06-01
categories: [Research]
advisory:
  vendor: Bench
  vulnerabilities:
    - cve: ${cve}
      cvss: ${cvss}
affected:
  - { device: ${name}, purl: '${purl}', affected: '>= 1.1.0, < ${older}', fixed: ${older} }
  - { device: ${name}, purl: '${purl}', affected: '>= 2.0.0, < ${newer}', fixed: ${newer} }
---

## Affected versions

<AffectedTable />
`;
    return { slug: `advisory-${index + 1}`, source };
  });
}

/** A CycloneDX SBOM whose versions fall before, inside, on the edges of and after those ranges. */
export function generateSbom(): string {
  const components = Array.from({ length: COMPONENTS }, (_, index) => {
    const { name, purl, v, candidate } = packageOf(Math.floor(index / INSTALLED_VERSIONS));
    const version = `${v}${1 + (index % 2)}.${index % 13}.0${index % 7 === 0 ? candidate : ''}`;
    return { type: 'library', name, version, purl: `${purl}@${version}` };
  });
  return JSON.stringify({ bomFormat: 'CycloneDX', specVersion: '1.5', version: 1, components }, null, 2);
}
