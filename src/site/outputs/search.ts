import { idsOf } from '../../advisory/flaws';
import type { Outline } from '../../pipeline/document';
import type { Meta } from '../../pipeline/kinds';
import { SEARCH_FOLDER } from '../../search/address';
import type { PageFacts } from '../../search/find';
import { plainText } from '../../search/terms';
import type { Site } from '../site';
import type { Files } from './files';

/** Pagefind also ships ready-made widgets and other languages' code, which the site does not use. */
const UNUSED = /^pagefind-.*(?:ui|highlight)\.|^wasm\.unknown/;

function subjectsOf(meta: Meta): (string | null)[] {
  if (meta.kind !== 'article') return [];
  const { advisory, affected } = meta;
  return [
    ...(advisory ? [advisory.id, advisory.vendor, ...advisory.products] : []),
    ...(advisory?.vulnerabilities.flatMap((flaw) => [...idsOf(flaw), flaw.vendor, ...flaw.cwe]) ?? []),
    ...affected.flatMap(({ device, product }) => [device, product.name, ...product.aliases]),
  ];
}

/** The words that a page shows from its frontmatter. */
function frontmatterWords(meta: Meta): (string | null | undefined)[] {
  if (meta.kind !== 'article') return 'heading' in meta ? [meta.heading, meta.lead] : [];
  const { advisory, categories } = meta;
  return [
    advisory?.withdrawn?.reason,
    advisory?.action,
    ...(advisory?.vulnerabilities.flatMap((flaw) => [flaw.title, flaw.workaround, ...flaw.credits]) ?? []),
    ...(advisory?.revisions.map(({ summary }) => summary) ?? []),
    ...categories,
  ];
}

function kindName(meta: Meta): string {
  if (meta.kind === 'article' && meta.advisory)
    return meta.advisory.withdrawn ? 'Withdrawn advisory' : 'Advisory';
  return meta.kind.replace(/^./, (first) => first.toUpperCase());
}

function listed(items: (string | null | undefined)[]): string {
  return plainText([...new Set(items)].filter(Boolean).join(' · '));
}

function recordOf({ route, text }: Outline, meta: Meta): import('pagefind').CustomRecord {
  const content = listed([meta.description, text, ...frontmatterWords(meta)]);
  const about = listed(subjectsOf(meta));
  const joined = `${about} ${content}`
    .split(' ')
    .filter((word) => /\d/.test(word))
    .flatMap((word) => {
      const parts = word.split(/[/,;|=()[\]]+/).filter(Boolean);
      return parts.length > 1 ? parts : [];
    });
  const facts: PageFacts = { title: plainText(meta.title), about, joined: listed(joined) };
  return { url: route, language: 'en', content, meta: facts, filters: { kind: [kindName(meta)] } };
}

function succeeded<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`The search index failed: ${answer.errors.join(' ')}`);
  return answer;
}

/** Pagefind's index of the site's own documents, and its script. A query fetches only the pieces that it needs. */
export async function searchFiles({ documents }: Pick<Site, 'documents'>): Promise<Files> {
  const pagefind = await import('pagefind');
  try {
    const { index } = succeeded(await pagefind.createIndex());
    if (!index) throw new Error('The search index could not be started.');
    for (const outline of documents)
      if (outline.meta) succeeded(await index.addCustomRecord(recordOf(outline, outline.meta)));
    const files = succeeded(await index.getFiles()).files.filter(({ path }) => !UNUSED.test(path));
    return Object.fromEntries(
      files.map(({ path, content }) => [SEARCH_FOLDER + path.replaceAll('\\', '/'), () => content]),
    );
  } finally {
    await pagefind.close();
  }
}
