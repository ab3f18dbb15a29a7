import { object, string, type ObjectSchema, type StringSchema } from 'yup';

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

// Strict, because Yup would otherwise turn a number or a boolean into text.
function text(field: Field, noun: string): StringSchema<string> {
  const missing = `Enter your ${noun}.`;
  const limit = LIMITS[field];
  return (
    string()
      .strict()
      .typeError(`Your ${noun} must be text.`)
      .required(missing)
      .matches(/\S/, missing)
      // Yup's max() would count an emoji as two characters.
      .test(
        'length',
        () => `Keep your ${noun} within ${limit.toLocaleString('en-GB')} characters.`,
        (value) => !value || [...value].length <= limit,
      )
  );
}

const NOT_AN_ADDRESS = 'Enter an email like name@example.com.';

/** The one definition of a valid message, for both the form and the function. */
export const messageSchema: ObjectSchema<Message> = object({
  name: text('name', 'name'),
  fromaddress: text('fromaddress', 'email address')
    .email(NOT_AN_ADDRESS)
    // Browsers accept name@gmail, a..b@example.com and a.@example.com, to which no reply would ever arrive.
    .matches(/^[^.@]+(?:\.[^.@]+)*@[^.@]+(?:\.[^.@]+)+$/, {
      message: NOT_AN_ADDRESS,
      excludeEmptyString: true,
    }),
  subject: text('subject', 'subject'),
  body: text('body', 'message'),
});
