import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { stampOf } from '../../pipeline/file/stamp';

const FILE = 'node_modules/.cache/scan.json';

/** A stamp for each file, which changes whenever the file is written. */
export type Stamps = Record<string, string>;

/** The stamps of these files, and of everything in these folders. */
export function stampsOf(...sources: string[]): Stamps {
  const stamps: Stamps = {};
  for (const source of sources.filter(fs.existsSync)) {
    const names = fs.statSync(source).isDirectory() ? fs.readdirSync(source, { recursive: true }) : [''];
    for (const file of names.map((name) => path.resolve(source, String(name)))) stamps[file] = stampOf(file);
  }
  return stamps;
}

/** Keeps one value between runs, for as long as the `sources` are unchanged. */
export function cacheFor<Value>(...sources: string[]): { read(): Value | null; write(value: Value): void } {
  const state = JSON.stringify(stampsOf(...sources));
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
        // Two scans at once must not mix their bytes.
        writeFileAtomic.sync(FILE, JSON.stringify({ state, value }));
      } catch {
        // A read-only checkout scans as well, only more slowly.
      }
    },
  };
}
