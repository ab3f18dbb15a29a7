export interface Message {
  name: string;
  fromaddress: string;
  subject: string;
  body: string;
}

export type Field = keyof Message;

/** The body of each of the function's answers. */
export interface Reply {
  message: string;
  /** The field at fault. */
  field?: string;
  /** Present when the mail may have gone after all. Any other refusal means that it did not. */
  outcome?: 'unknown';
}

export const SEND_MAIL_PATH = '/api/v1/send-mail';
export const RETRY_KEY_HEADER = 'Idempotency-Key';
export const FIELDS: readonly Field[] = ['name', 'fromaddress', 'subject', 'body'];
export const LIMITS: Record<Field, number> = { name: 200, fromaddress: 254, subject: 300, body: 20_000 };
