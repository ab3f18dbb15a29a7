import {
  dataPath,
  digestOf,
  FORMAT,
  MANIFEST_PATH,
  manifestSchema,
  pageDataSchema,
  type Manifest,
  type PageData,
} from './format';

/** The published site. Its answers are checked like any stranger's. */
export interface Published {
  origin: string;
  manifest: Manifest;
  /** The data of those of the pages that arrive whole and in time, by digest. Earlier ones are asked for first. */
  load(digests: string[]): Promise<Map<string, PageData>>;
}

export interface Unreachable {
  /** A sentence or two for the reviewer. */
  problem: string;
}

/** For the manifest, and again for all the pages together. */
const WAIT_MS = 3000;
const MAX_FILE_BYTES = 4_000_000;
const MAX_TOTAL_BYTES = 40_000_000;
const AT_ONCE = 12;

/** Its message completes "The published site at ADDRESS …". */
class BadAnswer extends Error {}

function statusProblem(status: number): string {
  if (status === 404)
    return 'has no manifest of its pages. It will have one after its next production deploy';
  const isRedirect = status >= 300 && status < 400;
  return isRedirect
    ? 'redirects elsewhere. Set REVIEW_BASE_URL to its final address'
    : `answered with status ${status}`;
}

async function download(url: string, signal: AbortSignal, budget: { bytes: number }): Promise<string> {
  const response = await fetch(url, { signal, redirect: 'manual' });
  if (!response.ok) {
    await response.body?.cancel();
    throw new BadAnswer(statusProblem(response.status));
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  const collect = (chunk: Uint8Array): void => {
    size += chunk.length;
    budget.bytes -= chunk.length;
    if (size > MAX_FILE_BYTES || budget.bytes < 0) throw new BadAnswer('sent more than a manifest can hold');
    chunks.push(chunk);
  };
  await response.body?.pipeTo(new WritableStream({ write: collect }));
  return Buffer.concat(chunks).toString();
}

function readManifest(json: string): Manifest {
  try {
    const found = JSON.parse(json) as { format?: unknown };
    if (typeof found.format === 'number' && found.format !== FORMAT) {
      const advice =
        found.format > FORMAT
          ? 'Bring this branch up to date'
          : 'Previews will work again once this branch is published';
      throw new BadAnswer(
        `has a manifest in format ${found.format}, and this branch reads format ${FORMAT}. ${advice}`,
      );
    }
    return manifestSchema.validateSync(found, { strict: true });
  } catch (error) {
    throw error instanceof BadAnswer
      ? error
      : new BadAnswer('answered with something that is not a manifest of its pages');
  }
}

async function loadPages(origin: string, digests: string[], waitMs: number): Promise<Map<string, PageData>> {
  const signal = AbortSignal.timeout(waitMs);
  const budget = { bytes: MAX_TOTAL_BYTES };
  const loaded = new Map<string, PageData>();
  const queue = new Set(digests).values();
  const work = async (): Promise<void> => {
    for (const digest of queue) {
      if (signal.aborted || budget.bytes < 0) return;
      try {
        const json = await download(origin + dataPath(digest), signal, budget);
        if (digestOf(json) === digest)
          loaded.set(digest, pageDataSchema.validateSync(JSON.parse(json), { strict: true }));
      } catch {
        // The review says of each page that is missing here that it could not be compared.
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return loaded;
}

/** Never throws: a preview is built whatever the published site does. */
export async function openPublished(
  address: string | undefined,
  waitMs = WAIT_MS,
): Promise<Published | Unreachable> {
  if (!address) return { problem: 'No published site is named. Set REVIEW_BASE_URL to its address.' };
  // Only the origin is used or shown, as the rest may hold a password.
  const origin = URL.canParse(address) ? new URL(address).origin : '';
  if (!/^https?:/.test(origin))
    return { problem: 'REVIEW_BASE_URL is not an address. Write it like https://example.com.' };
  const signal = AbortSignal.timeout(waitMs);
  try {
    const manifest = readManifest(await download(origin + MANIFEST_PATH, signal, { bytes: MAX_FILE_BYTES }));
    return { origin, manifest, load: (digests) => loadPages(origin, digests, waitMs) };
  } catch (error) {
    const silence = signal.aborted
      ? `did not answer within ${waitMs / 1000} seconds`
      : 'could not be reached';
    return {
      problem: `The published site at ${origin} ${error instanceof BadAnswer ? error.message : silence}.`,
    };
  }
}
