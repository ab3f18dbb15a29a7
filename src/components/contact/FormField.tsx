import { useField, useFormikContext } from 'formik';
import type { InputHTMLAttributes, ReactElement } from 'react';
import type { Field } from '../../contact/message';
import * as styles from './FormField.module.css';

interface Props extends Pick<
  InputHTMLAttributes<HTMLElement>,
  'type' | 'autoComplete' | 'placeholder' | 'readOnly'
> {
  name: Field;
  label: string;
  /** Makes it a box of several lines. */
  rows?: number;
}

// There is no maxLength, which would cut pasted text short without a word.
export function FormField({ name, label, ...attributes }: Props): ReactElement {
  const [field, { touched, error }, { setTouched }] = useField<string>(name);
  const { dirty } = useFormikContext();
  const shownError = touched ? error : undefined;
  const id = `${name}Field`;
  const Control = attributes.rows ? 'textarea' : 'input';
  return (
    <div className={styles.row}>
      <label htmlFor={id}>{label}</label>
      <Control
        {...field}
        {...attributes}
        id={id}
        className={`field ${styles.control}`}
        required
        aria-invalid={Boolean(shownError)}
        aria-describedby={`${id}Error`}
        // Passing through an empty form, as just after sending, is no fault.
        onBlur={dirty ? field.onBlur : undefined}
        onInvalid={() => void setTouched(true)}
      />
      <p id={`${id}Error`} className={styles.error} aria-live="polite">
        {shownError}
      </p>
    </div>
  );
}
