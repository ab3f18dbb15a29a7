import { chunk, range } from 'es-toolkit';
import type { Article } from './articles';

/** As many as the draft of October 2025 has. */
const FLAWS = 169;
const RELEASES = 40;
const EXPLOITED = 3;

const cveOf = (index: number): string => `CVE-2039-${50_000 + index}`;

function flaw(index: number): string {
  const link = `https://bench.example/${cveOf(index)}`;
  return `    - cve: ${cveOf(index)}
      title: Elevation of privilege in service ${index}
      cwe: CWE-416
      cvss: CVSS:3.1/AV:${'NL'[index % 2]}/AC:L/PR:L/UI:N/S:U/C:H/I:${'HLN'[index % 3]}/A:H
      link: ${link}${index < EXPLOITED ? `\n      exploited: { source: '${link}' }` : ''}`;
}

/** Each release has a half of the flaws. */
function row(index: number): string {
  const flaws = chunk(range(FLAWS), Math.ceil(FLAWS / 2))[index % 2] ?? [];
  const build = `10.0.${20_000 + index}.500`;
  return `  - device: Bench Server ${2000 + index}
    update: KB${5_000_000 + index}
    for: ${flaws.map(cveOf).join(', ')}
    affected: Before ${build}
    fixed: ${build}`;
}

/** A Patch Tuesday of made-up flaws, in the shape that `npm run new -- --from-msrc` writes. */
export const MONTH: Article = {
  slug: 'patch-tuesday',
  source: `---
title: A month of updates, ${FLAWS} flaws
description: A generated Patch Tuesday for the benchmark.
date: 2024-06-11
categories: [Research]
advisory:
  vendor: Bench
  action: Install the month's updates, then confirm each build number.
  vulnerabilities:
${range(FLAWS).map(flaw).join('\n')}
affected:
${range(RELEASES).map(row).join('\n')}
---

## Builds to move to

<AffectedTable />
`,
};
