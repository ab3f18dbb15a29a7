import fs from 'node:fs';
import path from 'node:path';
import * as yup from 'yup';
import { createReport, isError, type Diagnostic } from './diagnostic';
import { readText } from './file/read-text';
import type { Folders } from './folders';
import { icon, matching, optional, required, wholeNumber } from './frontmatter/fields';
import { readYaml } from './frontmatter/read-yaml';

export const COUNTER_GROUPS = ['company', 'work', 'results'] as const;

const degrees = required(matching(/^-?\d{1,3}(?:\.\d+)?$/, 'a number of degrees', '13.0067'));
const counterGroup = yup
  .array(
    yup.object({ title: required(), end: required(wholeNumber), suffix: optional(), icon: optional(icon) }),
  )
  .default([]);

export const settingsSchema = yup.object({
  name: required(),
  url: required(
    matching(
      /^https?:\/\/[a-z\d.-]+(?::\d+)?\/?$/i,
      "a site's address with no path",
      'https://example.com',
    ).transform((typed: string) => typed.toLowerCase().replace(/\/$/, '')),
  ),
  email: required(matching(/^[\w.+'-]+@[a-z\d.-]+$/i, 'an e-mail address', 'hello@example.com')),
  phone: required(),
  tagline: required(),
  description: required(),
  address: yup.object({
    area: required(),
    city: required(),
    region: required(),
    postalCode: required(),
    country: required(),
  }),
  map: yup.object({
    latitude: degrees,
    longitude: degrees,
    embed: optional(
      matching(/^https:\/\/[a-z\d.-]+(?::\d+)?\/\S*$/i, 'an https address', 'https://example.com/embed'),
    ),
  }),
  counters: yup.object({ company: counterGroup, work: counterGroup, results: counterGroup }),
});

export type Settings = yup.InferType<typeof settingsSchema>;
export type Company = Omit<Settings, 'counters'>;
export type Counter = Settings['counters']['company'][number];

/** A content folder with no site.yaml of its own borrows the project's. */
export function settingsFile(folders: Folders): string {
  const own = path.join(folders.content, 'site.yaml');
  return fs.existsSync(own) ? own : path.resolve('content/site.yaml');
}

export function readSettings(folders: Folders): { settings: Settings | null; diagnostics: Diagnostic[] } {
  const file = settingsFile(folders);
  const report = createReport(file);
  const text = readText(file, report);
  const context = { place: { file, kind: 'page', route: '/', folders } as const, report, references: [] };
  const lines = new Map<string, number>();
  const settings = text === null ? null : readYaml(text, settingsSchema, context, lines);
  if (settings?.url.startsWith('http:')) {
    const cause = '"url" is not https, which security.txt and CSAF both demand.';
    report.warn(lines.get('url') ?? 1, cause, `Write ${settings.url.replace('http:', 'https:')}.`);
  }
  return { settings: report.diagnostics.some(isError) ? null : settings, diagnostics: report.diagnostics };
}

/** The details that are still stand-ins: a reserved domain, or a number of zeros. */
export function standIns({ url, email, phone }: Company): string[] {
  const details = {
    url: /\.example$/.test(url),
    email: /\.example$/.test(email),
    phone: /0{5} ?0{5}/.test(phone),
  };
  return Object.entries(details).flatMap(([key, isStandIn]) => (isStandIn ? [key] : []));
}
