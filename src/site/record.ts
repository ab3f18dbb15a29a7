import fs from 'node:fs';
import type { Diagnostic } from '../pipeline/diagnostic';
import type { Outline } from '../pipeline/document';

/** What Gatsby's hooks leave for the steps that run outside `gatsby build`. */
interface Records {
  site: {
    routes: string[];
    /** The files that became pages. */
    documents: Outline[];
    /** Those that a preview's review may show. */
    diagnostics: Diagnostic[];
    /** How many drafts and scheduled pages were left out. */
    leftOut: number;
  };
  /** Webpack's output, as paths under public/. */
  bundles: string[];
}

export type SiteRecord = Records['site'];

export function saveRecord<Name extends keyof Records>(name: Name, value: Records[Name]): void {
  fs.writeFileSync(`.cache/${name}-record.json`, JSON.stringify(value));
}

export function loadRecord<Name extends keyof Records>(name: Name, gatsbyFolder = '.'): Records[Name] {
  return JSON.parse(fs.readFileSync(`${gatsbyFolder}/.cache/${name}-record.json`, 'utf8')) as Records[Name];
}
