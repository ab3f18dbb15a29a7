import { getStreamAsArrayBuffer, MaxBufferError } from 'get-stream';
import { ValidationError } from 'yup';
import { FIELDS, type Message } from '../../src/contact/message';
import { messageSchema } from '../../src/contact/schema';
import { Refusal } from './refusal';

const MAX_BYTES = 128 * 1024;

interface Submission {
  message: Message;
  token: string;
}

/** Counts bytes as they come, since Content-Length may be absent or untrue. */
async function readBytes({ body }: Request, signal: AbortSignal): Promise<ArrayBuffer> {
  if (!body) return new ArrayBuffer(0);
  try {
    const stream = body.pipeThrough(new TransformStream(), { signal, preventCancel: true });
    return await getStreamAsArrayBuffer(stream, { maxBuffer: MAX_BYTES });
  } catch (error) {
    throw error instanceof MaxBufferError
      ? new Refusal(413, 'Your message is too large. Please shorten it.')
      : new Refusal(400, 'The request did not arrive whole. Please try again.');
  }
}

function parseObject(bytes: ArrayBuffer): Record<string, unknown> {
  const refusal = new Refusal(400, 'The request must be a JSON object in UTF-8.');
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw refusal;
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw refusal;
  return value as Record<string, unknown>;
}

function invalid(field: string, advice: string): Refusal {
  return new Refusal(400, `The ${field} field is not valid. ${advice}`, { field });
}

function validate(input: Record<string, unknown>): Submission {
  const message = {} as Message;
  for (const field of FIELDS) {
    try {
      message[field] = messageSchema.validateSyncAt(field, input);
    } catch (error) {
      throw error instanceof ValidationError ? invalid(field, error.message) : error;
    }
  }
  if (typeof input.token !== 'string' || !input.token.trim()) {
    throw invalid('token', 'Reload the page and try again.');
  }
  return { message, token: input.token };
}

export async function readSubmission(request: Request, signal: AbortSignal): Promise<Submission> {
  if (request.method !== 'POST') throw new Refusal(405, 'This address accepts only POST.');
  // Another site cannot send this type without a CORS preflight, which gets the 405.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new Refusal(415, 'This address accepts only JSON.');
  }
  return validate(parseObject(await readBytes(request, signal)));
}
