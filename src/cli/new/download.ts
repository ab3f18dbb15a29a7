import { Refusal } from './refusal';

export const MAX_RECORD_BYTES = 8 * 1024 * 1024;
export const TOO_LARGE = `It is over the limit of ${MAX_RECORD_BYTES / 1024 / 1024} MB for a record.`;

const PUBLIC_API = 'https://cveawg.mitre.org/api/cve';
const DEADLINE_MS = 15_000;
const BY_HAND = 'Fix: Try again, or save the record’s JSON from cve.org and give the file.';

async function readBody({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const write = (chunk: Uint8Array): void => {
    size += chunk.length;
    if (size > MAX_RECORD_BYTES) throw new Refusal(TOO_LARGE);
    chunks.push(chunk);
  };
  await body?.pipeTo(new WritableStream({ write }));
  return Buffer.concat(chunks);
}

/** The bytes at `CVE_API_URL/ID`. The deadline covers the whole answer, not only its start. */
export async function download(id: string, deadline = DEADLINE_MS): Promise<Buffer> {
  const address = `${(process.env.CVE_API_URL || PUBLIC_API).replace(/\/+$/, '')}/${id}`;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Refusal('CVE_API_URL is not a web address. Fix: Correct it, or unset it.');
  }
  const { host } = new URL(address);
  const signal = AbortSignal.timeout(deadline);
  try {
    const response = await fetch(address, { signal, headers: { accept: 'application/json' } });
    if (response.ok) return await readBody(response);
    await response.body?.cancel();
    throw new Refusal(
      response.status === 404
        ? `${host} has no such record. Fix: Check the id. One that is only reserved has no record yet.`
        : `${host} answered with status ${response.status}. ${BY_HAND}`,
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (signal.aborted)
      throw new Refusal(`${host} did not answer within ${deadline / 1000} seconds. ${BY_HAND}`);
    const code = (error as { cause?: NodeJS.ErrnoException }).cause?.code;
    throw new Refusal(`The download from ${host} failed${code ? ` (${code})` : ''}. ${BY_HAND}`);
  }
}
