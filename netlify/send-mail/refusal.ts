import type { Reply } from '../../src/contact/message';

/** Any answer but 200. `message` is for the visitor and `log` for the owner; neither may quote a secret or the mail. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: { log?: string } & Omit<Reply, 'message'> = {},
  ) {
    super(message);
  }
}

export function misconfigured(log: string): Refusal {
  return new Refusal(500, 'This form is not set up to send mail yet.', { log });
}
