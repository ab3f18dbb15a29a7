import path from 'node:path';
import { projectFolders } from '../../pipeline/folders';
import type { Settings } from '../../pipeline/settings';
import { whyHidden, type HiddenReason } from '../../site/publication';
import { listedAddresses } from '../../site/outputs';
import { NOT_FOUND_ROUTE, planPages, planRedirects } from '../../site/plan/pages';
import type { SiteRecord } from '../../gatsby/record';
import { attachedFiles } from '../../site/outputs/attachments';
import { bytesOf } from '../../site/outputs/pictures/source';
import { pageFacts, siteFacts } from './facts';
import {
  digestOf,
  FORMAT,
  HEADING_MARK,
  SITE_WIDE,
  type ListedPage,
  type Manifest,
  type PageData,
} from './format';
import { frameWords, mainWords } from './markup';

export interface BuiltSite extends SiteRecord {
  settings: Settings;
  /** The files of static/, as paths under it. */
  copied: string[];
}

export interface BuiltPage extends ListedPage {
  data: PageData;
  /** The bytes that `digest` is of. */
  json: string;
}

export interface HiddenPage extends BuiltPage {
  reason: HiddenReason;
  date: string;
}

/** The site as production would publish it now, and apart from it the articles that only a preview shows. */
export interface Snapshot {
  pages: BuiltPage[];
  hidden: HiddenPage[];
  /** Old addresses, and where they lead. */
  redirects: Map<string, string>;
  files: string[];
}

function builtPage(route: string, title: string, source: string, data: PageData): BuiltPage {
  const json = JSON.stringify(data);
  return { route, title, digest: digestOf(json), source, data, json };
}

/** Reads every page once. `htmlOf` gives a route's built markup. */
export function takeSnapshot(
  { documents, settings, copied }: BuiltSite,
  htmlOf: (route: string) => string,
  wordsOf = mainWords,
): Snapshot {
  const now = new Date();
  const digests = new Map<string, string>();
  const fileDigest = (file: string): string => {
    const digest = digests.get(file) ?? digestOf(bytesOf(file));
    digests.set(file, digest);
    return digest;
  };
  const byRoute = new Map(documents.map((outline) => [outline.route, outline]));

  const read = (route: string): BuiltPage => {
    const { file, meta, references = [] } = byRoute.get(route) ?? {};
    const words = wordsOf(htmlOf(route), settings.url);
    const used = references.flatMap((reference) =>
      (reference.kind === 'image' ? [reference.target] : attachedFiles(reference).slice(0, 1)).map(
        (source): [string, string] => [reference.typed, fileDigest(source)],
      ),
    );
    const files = [...new Map(used)];
    const heading = words.text.split(HEADING_MARK, 2)[1]?.split('\n', 1)[0];
    const title = meta?.title ?? heading ?? route;
    const source = file ? fileDigest(file) : digestOf('');
    return builtPage(route, title, source, { ...words, facts: meta ? pageFacts(meta) : [], files });
  };

  const statics = copied.map((name): [string, string] => [
    `/${name}`,
    fileDigest(path.resolve('static', name)),
  ]);
  const frame = {
    ...frameWords(htmlOf(NOT_FOUND_ROUTE), settings.url),
    facts: siteFacts(settings),
    files: statics,
  };
  const siteWide = builtPage(
    SITE_WIDE,
    'Settings, header and footer',
    digestOf(JSON.stringify(settings)),
    frame,
  );

  const shown = documents.filter(({ meta }) => !whyHidden(meta, now));
  const routes = planPages(shown, now).map(({ route }) => route);
  const generated = listedAddresses({ settings, documents: shown, folders: projectFolders(), now });
  return {
    pages: [siteWide, ...routes.sort().map(read)],
    hidden: documents.flatMap(({ route, meta }) => {
      const reason = whyHidden(meta, now);
      return reason && meta?.kind === 'article' ? { ...read(route), reason, date: meta.date } : [];
    }),
    redirects: planRedirects(shown),
    files: [...generated, ...statics.map(([name]) => name)],
  };
}

export function manifestOf({ pages, redirects, files }: Snapshot): Manifest {
  const hosts = new Set(pages.flatMap(({ data }) => data.links.map((link) => new URL(link).host)));
  return {
    format: FORMAT,
    pages: pages.map(({ route, title, digest, source }) => ({ route, title, digest, source })),
    addresses: [...redirects.keys(), ...files].sort(),
    hosts: [...hosts].filter(Boolean).sort(),
  };
}
