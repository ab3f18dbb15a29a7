import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Bench } from '../bench';
import { generateSbom } from '../builds/advisories';
import { milliseconds, times, type Row } from '../row';
import { median } from '../statistics';

const OSV_SCANNER = process.env.OSV_SCANNER_PATH ?? 'osv-scanner';

type OurOutput = { item: string; version: string; ids: string[]; verdict: string }[];

interface OsvOutput {
  results: {
    packages: { package: { name: string; version: string }; vulnerabilities?: { aliases?: string[] }[] }[];
  }[];
}

/** Runs a scanner, which exits 1 when it finds something. */
function timed<Output>(command: string, args: string[], cwd: string): { ms: number; output: Output } {
  const env = { ...process.env, OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY: cwd };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    maxBuffer: Infinity,
    encoding: 'utf8',
  });
  const ms = performance.now() - start;
  if (status !== 1 || !stdout) throw new Error(`${command} exited ${status}: ${stderr}`);
  return { ms, output: JSON.parse(stdout) as Output };
}

/** The two spell a package's name and a Go version differently. */
function finding(name: string, version: string, id: string): string {
  return `${/library-\d+/.exec(name)?.[0]} ${version.replace(/^v/, '')} ${id}`;
}

export async function* scan({ runs, articles, advisories }: Bench): AsyncGenerator<Row> {
  const version = spawnSync(OSV_SCANNER, ['--version'], { encoding: 'utf8' }).stdout?.split('\n')[0];
  if (!version)
    throw new Error('There is no osv-scanner. Fix: Install it from conda-forge, or set OSV_SCANNER_PATH.');
  const { site, folder } = await advisories();
  fs.cpSync(path.join(site, 'osv'), path.join(folder, 'osv-scanner'), { recursive: true });
  const sbom = path.join(folder, 'bench.cdx.json');
  fs.writeFileSync(sbom, generateSbom());

  const npm = [process.env.npm_execpath ?? 'npm', 'run', '--silent', 'scan', '--', sbom, '--json'];
  const samples = Array.from({ length: runs + 1 }, () => ({
    ours: timed<OurOutput>(process.execPath, npm, folder),
    theirs: timed<OsvOutput>(
      OSV_SCANNER,
      ['scan', 'source', '--offline', '--format=json', '-L', sbom],
      folder,
    ),
  }));
  const [first, ...later] = samples;
  const ours = new Set(
    first?.ours.output
      .filter(({ verdict }) => verdict === 'affected')
      .flatMap(({ item, version, ids }) => ids.map((id) => finding(item, version, id))),
  );
  const theirs = new Set(
    first?.theirs.output.results
      .flatMap(({ packages }) => packages)
      .flatMap(({ package: { name, version }, vulnerabilities = [] }) =>
        vulnerabilities.flatMap(({ aliases = [] }) => aliases.map((id) => finding(name, version, id))),
      ),
  );
  const differences = [
    ...[...ours].filter((each) => !theirs.has(each)).map((each) => `only npm run scan: ${each}`),
    ...[...theirs].filter((each) => !ours.has(each)).map((each) => `only osv-scanner: ${each}`),
  ];
  yield {
    measure: `Findings of npm run scan in 5,000 components, against ${articles} advisories`,
    result: `${ours.size}, with ${differences.length} differences`,
    baseline: `${theirs.size} from the site's OSV export (${version})`,
    target: { text: 'the same findings', isMet: ours.size > 0 && differences.length === 0 },
    notes: differences.slice(0, 5),
  };

  const ourTime = median(later.map(({ ours }) => ours.ms));
  const theirTime = median(later.map(({ theirs }) => theirs.ms));
  yield {
    measure: 'Its time',
    result: `${milliseconds(ourTime)}, ${times(ourTime, theirTime)}`,
    baseline: milliseconds(theirTime),
    target: { text: 'no slower than osv-scanner', isMet: ourTime <= theirTime },
    notes: [`the first run took ${milliseconds(first?.ours.ms ?? 0)}`],
  };
}
