import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import ky, { HTTPError, TimeoutError, type ShouldRetryState } from 'ky';
import { Refusal } from './command';

export interface Download {
  address: string;
  /** The environment variable that the address can be set by. */
  variable: string;
  /** What to say after the host's name on a 404. */
  notFound: string;
  /** What to do when the service fails. */
  fix?: string;
  accept?: string;
  maxMegabytes?: number;
  /** For one attempt, to the answer's last byte. */
  seconds?: number;
}

/** The service is working, and has nothing at the address. */
export class NotFound extends Refusal {}

const LONGEST_WAIT_SECONDS = 60;

/** A failure gets two more tries, and "429 Too Many Requests" five. Undefined leaves the wait to ky, which reads Retry-After. */
function shouldRetry({ error, retryCount }: ShouldRetryState): false | undefined {
  const response = error instanceof HTTPError ? error.response : null;
  if (error instanceof MaxBufferError) return false;
  if (Number(response?.headers.get('retry-after')) > LONGEST_WAIT_SECONDS) return false;
  return retryCount > 2 && response?.status !== 429 ? false : undefined;
}

/** The text at an address. Anything else is a `Refusal` that says why. */
export async function download(request: Download): Promise<string> {
  const {
    address,
    variable,
    notFound,
    accept = 'application/json',
    maxMegabytes = 8,
    seconds = 15,
  } = request;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Refusal(`${variable} is not a web address. Fix: Correct it, or unset it.`);
  }
  const { host } = new URL(address);
  const fix = `Fix: ${request.fix ?? 'Try again later, or save it with a browser and give the file.'}`;
  const maxBuffer = maxMegabytes * 1024 * 1024;
  try {
    return await ky(address, {
      headers: { accept },
      timeout: seconds * 1000,
      retry: { limit: 5, maxRetryAfter: LONGEST_WAIT_SECONDS * 1000, shouldRetry },
      // ky's time limit and retries end with the headers, unless the body is read here.
      fetch: async (input) => {
        const response = await fetch(input);
        const body = response.body && (await getStreamAsBuffer(response.body, { maxBuffer }));
        return new Response(body && new Uint8Array(body), response);
      },
    }).text();
  } catch (error) {
    if (error instanceof MaxBufferError) throw new Refusal(`It is over the limit of ${maxMegabytes} MB.`);
    if (error instanceof TimeoutError)
      throw new Refusal(`${host} did not answer within ${seconds} seconds. ${fix}`);
    if (error instanceof HTTPError) {
      const { status } = error.response;
      if (status === 404) throw new NotFound(`${host} ${notFound}`);
      throw new Refusal(`${host} answered with status ${status}. ${fix}`);
    }
    const code = (error as { cause?: NodeJS.ErrnoException }).cause?.code;
    throw new Refusal(`The download from ${host} failed${code ? ` (${code})` : ''}. ${fix}`);
  }
}
