import { object, string, type ObjectSchema, type StringSchema } from 'yup';
import { LIMITS, type Field, type Message } from './message';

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
    // A domain's last part starts with a letter: the mailer would read a@1.2 as the IP address in a@1.0.0.2.
    .matches(/^[^.@]+(?:\.[^.@]+)*@(?:[^.@]+\.)+[a-z][^.@]*$/i, {
      message: NOT_AN_ADDRESS,
      excludeEmptyString: true,
    }),
  subject: text('subject', 'subject'),
  body: text('body', 'message'),
});
