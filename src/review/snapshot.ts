import path from 'node:path';
import { identityOf } from '../advisory/identity';
import type { Outline } from '../pipeline/document';
import { listStatic } from '../pipeline/file/place';
import type { Reference } from '../pipeline/references';
import { readSettings } from '../pipeline/settings';
import { listedAddresses } from '../site/outputs';
import { attachedFiles } from '../site/outputs/attachments';
import { bytesOf } from '../site/outputs/pictures/source';
import { NOT_FOUND_ROUTE, planPages, planRedirects } from '../site/plan/pages';
import { whyHidden, type HiddenReason } from '../site/publication';
import type { Site } from '../site/site';
import { pageFacts, siteFacts } from './facts';
import {
  digestOf,
  FORMAT,
  HEADING_MARK,
  NO_SOURCE,
  SITE_WIDE,
  type ListedPage,
  type Manifest,
  type Model,
  type PageData,
} from './format';
import { frameWords, mainWords } from './markup';
import { sourceLinker } from './source-link';

export interface BuiltPage extends ListedPage {
  data: PageData;
  /** The bytes that `digest` is of. */
  json: string;
  /** Its file on GitHub or GitLab. */
  sourceUrl?: string;
  /** An article's date. */
  date?: string;
  hiddenAs?: HiddenReason | null;
}

/** The site as production would publish it now, and apart from it the pages that only a preview shows. */
export interface Snapshot {
  pages: BuiltPage[];
  hidden: BuiltPage[];
  /** Old addresses, and where they lead. */
  redirects: Map<string, string>;
  files: string[];
  documents: Outline[];
}

function withData(page: Omit<BuiltPage, 'data' | 'json' | 'digest'>, data: PageData): BuiltPage {
  const json = JSON.stringify(data);
  return { ...page, data, json, digest: digestOf(json) };
}

function modelOf({ route, meta }: Outline): Model | undefined {
  if (meta?.kind !== 'article' || (!meta.advisory && meta.affected.length === 0)) return undefined;
  const { advisory, affected, redirectFrom } = meta;
  return {
    affected,
    advisory: advisory && {
      identity: identityOf({ route, redirectFrom, advisory }),
      withdrawn: advisory.withdrawn,
      vulnerabilities: advisory.vulnerabilities.map(({ id, cve, aliases }) => ({ id, cve, aliases })),
    },
  };
}

/** Reads every page once. `htmlOf` gives a route's built markup. */
export function takeSnapshot(
  { documents, settings, folders, now }: Site,
  htmlOf: (route: string) => string,
  wordsOf = mainWords,
): Snapshot {
  const linkTo = sourceLinker();
  const digests = new Map<string, string>();
  const fileDigest = (file: string): string => {
    const digest = digests.get(file) ?? digestOf(bytesOf(file));
    digests.set(file, digest);
    return digest;
  };
  const filesUsed = (references: Reference[]): PageData['files'] => {
    const used = references.flatMap((reference) =>
      (reference.kind === 'image' ? [reference.target] : attachedFiles(reference).slice(0, 1)).map(
        (source): [string, string] => [reference.typed, fileDigest(source)],
      ),
    );
    return [...new Map(used)];
  };

  const read = (route: string, outline?: Outline): BuiltPage => {
    const words = wordsOf(htmlOf(route), settings.url);
    if (!outline?.meta) {
      const title = words.text.split(HEADING_MARK, 2)[1]?.split('\n', 1)[0] ?? route;
      return withData({ route, title, source: NO_SOURCE }, { ...words, facts: [], files: [] });
    }
    const { file, meta, references } = outline;
    const date = meta.kind === 'article' ? meta.date : undefined;
    return withData(
      {
        route,
        title: meta.title,
        source: fileDigest(file),
        sourceUrl: linkTo(file),
        date,
        hiddenAs: whyHidden(meta, now),
      },
      { ...words, facts: pageFacts(meta, references), files: filesUsed(references), model: modelOf(outline) },
    );
  };

  const statics = listStatic(folders).map((name): [string, string] => [
    `/${name}`,
    fileDigest(path.join(folders.static, name)),
  ]);
  const { file, references } = readSettings(folders);
  const siteWide = withData(
    {
      route: SITE_WIDE,
      title: 'Settings, header and footer',
      source: fileDigest(file),
      sourceUrl: linkTo(file),
    },
    {
      ...frameWords(htmlOf(NOT_FOUND_ROUTE), settings.url),
      facts: siteFacts(settings, references),
      files: [...statics, ...filesUsed(references)],
    },
  );

  const shown = documents.filter(({ meta }) => !whyHidden(meta, now));
  const byRoute = new Map(shown.map((outline) => [outline.route, outline]));
  const routes = planPages(shown, now).map(({ route }) => route);
  return {
    pages: [siteWide, ...routes.sort().map((route) => read(route, byRoute.get(route)))],
    hidden: documents
      .filter(({ meta }) => whyHidden(meta, now))
      .map((outline) => read(outline.route, outline)),
    redirects: planRedirects(shown),
    files: [
      ...listedAddresses({ settings, documents: shown, folders, now }),
      ...statics.map(([name]) => name),
    ],
    documents,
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
