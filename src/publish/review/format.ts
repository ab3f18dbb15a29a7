import { createHash } from 'node:crypto';
import * as yup from 'yup';

/** Raise this when a manifest or a page's data changes shape, so that no preview misreads an older site. */
export const FORMAT = 1;
export const MANIFEST_PATH = '/page-manifest.json';
/** Stands for what all pages share: the header, the footer, site.yaml and static/. */
export const SITE_WIDE = '/*';
/** Opens a heading's line in a page's text. */
export const HEADING_MARK = '§ ';

const text = yup.string().defined();
const address = text.matches(/^\//);
const digest = text.matches(/^[0-9a-f]{20}$/);
const pairs = yup.array(yup.tuple([text, text]).defined()).defined();

export const manifestSchema = yup.object({
  format: yup.number().defined(),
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
    .array(yup.object({ kind: text, subject: text, values: pairs.max(50) }).defined())
    .defined()
    .max(3000),
  /** Names with the digests of their contents. */
  files: pairs.max(10_000),
});

export type Manifest = yup.InferType<typeof manifestSchema>;
export type ListedPage = Manifest['pages'][number];
export type PageData = yup.InferType<typeof pageDataSchema>;
/** The named values of one thing, such as a flaw or an affected product. */
export type FactRow = PageData['facts'][number];

export function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 20);
}

export function dataPath(name: string): string {
  return `/page-manifest/${name}.json`;
}
