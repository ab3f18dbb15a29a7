import { createHash } from 'node:crypto';
import * as yup from 'yup';
import type { Statement } from '../advisory/model';
import { SCHEMES } from '../versions/schemes/all';

/** Raise this when a manifest or a page's data changes shape, so that no preview misreads another release's. */
export const FORMAT = 2;
export const MANIFEST_PATH = '/page-manifest.json';
/** Stands for what all pages share: the header, the footer, site.yaml and static/. */
export const SITE_WIDE = '/*';
/** Opens a heading's line in a page's text. */
export const HEADING_MARK = '§ ';

const text = yup.string().defined();
const address = text.matches(/^\//);
const digest = text.matches(/^[0-9a-f]{20}$/);
const pairs = yup.array(yup.tuple([text, text]).defined()).defined();

const texts = yup.array(text).defined();
const bound = yup.object({ version: text, inclusive: yup.boolean().defined() }).default(undefined);
const ranges = yup.array(yup.object({ lower: bound, upper: bound }).defined()).defined();

const statement = yup.object({
  device: text,
  product: yup.object({ name: text, aliases: texts, purl: text.nullable() }).defined(),
  scheme: text.oneOf(['vendor', ...Object.keys(SCHEMES)]),
  flaws: texts,
  affected: text,
  fixed: text,
  unaffected: text,
  ranges,
  unaffectedRanges: ranges,
  fixes: texts,
});

/** As much of the advisory model as decides an answer. */
export interface Model {
  affected: Statement[];
  advisory: {
    /** What feeds and CSAF know it by. */
    identity: string;
    withdrawn: { reason: string } | null;
    vulnerabilities: { id: string; cve: string | null; aliases: string[] }[];
  } | null;
}

const modelSchema = yup.object({
  affected: yup.array(statement.defined()).defined().max(3000),
  advisory: yup
    .object({
      identity: text,
      withdrawn: yup.object({ reason: text }).defined().nullable(),
      vulnerabilities: yup
        .array(yup.object({ id: text, cve: text.nullable(), aliases: texts }).defined())
        .defined(),
    })
    .defined()
    .nullable(),
});

export const manifestSchema = yup.object({
  format: yup.number().defined().min(1),
  /** `digest` is of the page's data, and names its file. `source` is of the file that the writer edits. */
  pages: yup
    .array(yup.object({ route: address, title: text, digest, source: digest }).defined())
    .defined()
    .max(20_000),
  /** Addresses that answer but are not pages: redirects, CSAF documents and the files of static/. */
  addresses: yup.array(address).defined().max(50_000),
  /** Every host that a page links to. */
  hosts: yup.array(text).defined().max(20_000),
});

export const pageDataSchema = yup.object({
  /** One block a line. */
  text,
  links: yup.array(text).defined().max(20_000),
  facts: yup
    .array(yup.object({ kind: text, subject: text, values: pairs.max(200) }).defined())
    .defined()
    .max(10_000),
  /** Names with the digests of their contents. */
  files: pairs.max(10_000),
  /** Left out of a page that says nothing of flaws or versions. */
  model: modelSchema.default(undefined),
});

export type Manifest = yup.InferType<typeof manifestSchema>;
export type ListedPage = Manifest['pages'][number];
export type PageData = Omit<yup.InferType<typeof pageDataSchema>, 'model'> & { model?: Model };
/** The named values of one thing, such as a flaw or an affected product. */
export type FactRow = PageData['facts'][number];

export function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 20);
}

/** The `source` of a page that no file stands behind, such as a list of advisories. */
export const NO_SOURCE = digestOf('');

export function dataPath(name: string): string {
  return `/page-manifest/${name}.json`;
}
