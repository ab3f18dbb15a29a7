import { SEARCH_FOLDER } from '../../search/address';
import type { PageFacts } from '../../search/find';
import { plainText } from '../../search/terms';
import type { Site } from '../site';
import type { Files } from './files';
import { searchedPages, type SearchedPage, type Words } from './search-pages';

/** Pagefind also ships ready-made widgets and other languages' code, which the site does not use. */
const UNUSED = /^pagefind-.*(?:ui|highlight)\.|^wasm\.unknown/;

const WORD_WITH_DIGIT = /(?<![^ ])[^ \d]*\d[^ ]*/g;

function listed(items: Words): string {
  return plainText([...new Set(items)].filter(Boolean).join(' · '));
}

function recordOf({ route, kind, title, label, ...page }: SearchedPage): import('pagefind').CustomRecord {
  const content = listed(page.text);
  const about = listed(page.about);
  const joined = (`${about} ${content}`.match(WORD_WITH_DIGIT) ?? []).flatMap((word) => {
    const parts = word.split(/[/,;|=()[\]]+/).filter(Boolean);
    return [...(parts.length > 1 ? parts : []), ...(word.match(/(?<=\d\.)\d{5,}(?:\.\d+)*/g) ?? [])];
  });
  const facts: PageFacts = {
    title: plainText(title),
    ...(label && { label }),
    about,
    joined: listed(joined),
  };
  return { url: route, language: 'en', content, meta: facts, filters: { kind: [kind] } };
}

/**
 * Pagefind takes a piece of the index that it could not fetch for an empty one, and has no setting for it. A visitor
 * who is offline would then read that nothing matches.
 */
function reportingFailures(script: Uint8Array): string {
  return Buffer.from(script).toString().replace('"load_index_chunk")).catch(()=>{})', '"load_index_chunk"))');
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
    // All are sent at once, so that Pagefind works on while this process is busy. It takes them in order.
    const added = searchedPages(documents).map((page) => index.addCustomRecord(recordOf(page)));
    (await Promise.all(added)).forEach(succeeded);
    const files = succeeded(await index.getFiles()).files.filter(({ path }) => !UNUSED.test(path));
    return Object.fromEntries(
      files.map(({ path, content }) => [
        SEARCH_FOLDER + path.replaceAll('\\', '/'),
        () => (path.endsWith('.js') ? reportingFailures(content) : content),
      ]),
    );
  } finally {
    await pagefind.close();
  }
}
