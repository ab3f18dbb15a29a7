import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const FILE = 'node_modules/.cache/scan.json';

/** Changes whenever a file under one of the paths is added, removed or written. */
function stateOf(sources: string[]): string {
  const hash = createHash('md5');
  for (const source of sources.filter(fs.existsSync)) {
    const names = fs.statSync(source).isDirectory() ? fs.readdirSync(source, { recursive: true }) : [''];
    for (const file of names.map((name) => path.resolve(source, String(name))).filter(fs.existsSync)) {
      // Unlike the time of modification, no copy or archive can set this one back.
      const { size, ino, ctimeMs } = fs.statSync(file);
      hash.update(`${file} ${size} ${ino} ${ctimeMs}\n`);
    }
  }
  return hash.digest('hex');
}

/** Keeps one value for as long as its sources are unchanged. Reading 1,000 advisories takes seconds. */
export function cacheFor<Value>(sources: string[]): { read(): Value | null; write(value: Value): void } {
  const state = stateOf(sources);
  return {
    read() {
      try {
        const kept = JSON.parse(fs.readFileSync(FILE, 'utf8')) as { state: string; value: Value };
        return kept.state === state ? kept.value : null;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        fs.mkdirSync(path.dirname(FILE), { recursive: true });
        // Renamed into place, so that two scans at once cannot mix their bytes.
        fs.writeFileSync(`${FILE}.${process.pid}`, JSON.stringify({ state, value }));
        fs.renameSync(`${FILE}.${process.pid}`, FILE);
      } catch {
        // A read-only checkout scans as well, only more slowly.
      }
    },
  };
}
