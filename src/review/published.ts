import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import pMap from 'p-map';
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

/** The published site. Whatever it sends is validated before use. */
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

async function download(url: string, signal: AbortSignal): Promise<Buffer> {
  const response = await fetch(url, { signal, redirect: 'manual' });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new BadAnswer(statusProblem(response.status));
  }
  return getStreamAsBuffer(response.body, { maxBuffer: MAX_FILE_BYTES });
}

function readManifest(json: string): Manifest {
  try {
    const found = JSON.parse(json) as { format?: unknown };
    if (typeof found.format === 'number' && found.format !== FORMAT) {
      throw new BadAnswer(
        found.format > FORMAT
          ? 'was built by a later release. Bring this branch up to date'
          : 'was built by an earlier release. It can be compared after its next production deploy',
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
  const loaded = new Map<string, PageData>();
  let totalBytes = 0;
  const load = async (digest: string): Promise<void> => {
    if (signal.aborted || totalBytes > MAX_TOTAL_BYTES) return;
    try {
      const json = await download(origin + dataPath(digest), signal);
      totalBytes += json.length;
      if (digestOf(json) === digest)
        loaded.set(
          digest,
          pageDataSchema.validateSync(JSON.parse(String(json)), { strict: true }) as PageData,
        );
    } catch {
      // The review says of each page that is missing here that it could not be compared.
    }
  };
  await pMap(new Set(digests), load, { concurrency: AT_ONCE });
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
    const manifest = readManifest(String(await download(origin + MANIFEST_PATH, signal)));
    return { origin, manifest, load: (digests) => loadPages(origin, digests, waitMs) };
  } catch (error) {
    const problem = (what: string): Unreachable => ({ problem: `The published site at ${origin} ${what}.` });
    if (error instanceof BadAnswer) return problem(error.message);
    if (error instanceof MaxBufferError) return problem('sent more than a manifest can hold');
    return problem(
      signal.aborted ? `did not answer within ${waitMs / 1000} seconds` : 'could not be reached',
    );
  }
}
