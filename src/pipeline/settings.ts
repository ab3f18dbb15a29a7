import fs from 'node:fs';
import path from 'node:path';
import * as yup from 'yup';
import { createReport, isError, quoted, type Diagnostic } from './diagnostic';
import { readText } from './file/read-text';
import { inProject, type Folders } from './folders';
import {
  checked,
  flag,
  icon,
  image,
  link,
  matching,
  optional,
  required,
  wholeNumber,
} from './frontmatter/fields';
import { readYaml } from './frontmatter/read-yaml';
import type { Reference } from './references';

export const COUNTER_GROUPS = ['company', 'work', 'results'] as const;

const degrees = required(matching(/^-?\d{1,3}(?:\.\d+)?$/, 'a number of degrees', '13.0067'));
const counterGroup = yup
  .array(
    yup.object({ title: required(), end: required(wholeNumber), suffix: optional(), icon: optional(icon) }),
  )
  .default([]);

const email = matching(/^[\w.+'-]+@[a-z\d.-]+$/i, 'an e-mail address', 'hello@example.com');
const colour = matching(/^#?(?:[\da-f]{3}){1,2}$/i, 'a colour in hex', "'#0f766e'").transform(
  (typed: string | null) => typed && typed.toLowerCase().replace(/^#?/, '#'),
);
const logo = checked((typed) =>
  /^[a-z]{2,}:/.test(typed)
    ? { cause: `The logo ${quoted(typed)} is not a file of this site.`, fix: 'Save it beside site.yaml.' }
    : null,
).concat(image);
const menu = yup.array(yup.object({ label: required(), href: required(link) }));

export const settingsSchema = yup.object({
  name: required(),
  url: required(
    matching(
      /^https?:\/\/[a-z\d.-]+(?::\d+)?\/?$/i,
      "a site's address with no path",
      'https://example.com',
    ).transform((typed: string) => typed.toLowerCase().replace(/\/$/, '')),
  ),
  email: required(email),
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
  countersConfirmed: flag(false),
  brand: yup.object({
    color: optional(colour),
    logo: optional(logo),
    logoOnDark: optional(logo),
    icon: optional(logo),
  }),
  navigation: yup.object({ header: menu.nullable().default(null), footer: menu.nullable().default(null) }),
  social: menu.default([]),
  security: yup.object({ email: optional(email), key: optional(link), policy: optional(link) }),
  grievanceOfficer: yup
    .object({ name: required(), email: optional(email) })
    .nullable()
    .default(null),
  pageTitles: matching(/^(?:headline|address)$/i, '"headline" or "address"', 'headline')
    .lowercase()
    .default('address'),
});

export type Settings = yup.InferType<typeof settingsSchema>;
/** What every page knows of the settings. */
export type Company = Omit<Settings, 'counters' | 'countersConfirmed' | 'brand' | 'security'>;
export type MenuLink = Settings['social'][number];
export type Counter = Settings['counters']['company'][number];

/** A content folder with no site.yaml of its own borrows the project's. */
export function settingsFile(folders: Folders): string {
  const own = path.join(folders.content, 'site.yaml');
  return fs.existsSync(own) ? own : inProject('content/site.yaml');
}

export interface SettingsFile {
  file: string;
  /** Null while the file has an error. */
  settings: Settings | null;
  /** Its links and logos, for the site-wide checks. */
  references: Reference[];
  diagnostics: Diagnostic[];
  /** The line of a key such as `brand.color`, or else the first line. */
  lineOfKey(key: string): number;
}

export function readSettings(folders: Folders): SettingsFile {
  const file = settingsFile(folders);
  const report = createReport(file);
  const text = readText(file, report);
  const context = { place: { file, kind: 'page', route: '/', folders } as const, report, references: [] };
  const lines = new Map<string, number>();
  const settings = text === null ? null : readYaml(text, settingsSchema, context, lines);
  return {
    file,
    settings: report.diagnostics.some(isError) ? null : settings,
    references: context.references,
    diagnostics: report.diagnostics,
    lineOfKey: (key) => lines.get(key) ?? 1,
  };
}
