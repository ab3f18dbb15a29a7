import { validateYupSchema, yupToFormErrors, type FormikErrors } from 'formik';
import type { Message } from '../../contact/message';

/** Yup is a tenth of the page's script, so it is fetched on first use. Null if it cannot be. */
export function loadSchema(): Promise<object | null> {
  return import('../../contact/schema').then(
    ({ messageSchema }) => messageSchema,
    () => null,
  );
}

/** Without the schema, the browser's own checks and the function's still stand. */
export async function validate(message: Message): Promise<FormikErrors<Message>> {
  const schema = await loadSchema();
  return schema ? validateYupSchema(message, schema).then(() => ({}), yupToFormErrors<Message>) : {};
}
