import fs from 'node:fs';
import type { Diagnostic } from '../pipeline/diagnostic';
import type { Outline } from '../pipeline/document';

/** Where scripts/generate.ts leaves its files. The finished site starts as this folder. */
export const GENERATED_FOLDER = '.cache/generated';

/** What Gatsby's hooks leave for the steps that run outside `gatsby build`. */
interface Records {
  site: {
    routes: string[];
    /** The files that became pages. */
    documents: Outline[];
    diagnostics: Diagnostic[];
  };
  /** Webpack's output, as paths under public/. */
  bundles: string[];
}

export type SiteRecord = Records['site'];

export function saveRecord<Name extends keyof Records>(name: Name, value: Records[Name]): void {
  fs.writeFileSync(`.cache/${name}-record.json`, JSON.stringify(value));
}

export function loadRecord<Name extends keyof Records>(name: Name): Records[Name] {
  return JSON.parse(fs.readFileSync(`.cache/${name}-record.json`, 'utf8')) as Records[Name];
}
