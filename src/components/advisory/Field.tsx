import { useId, type InputHTMLAttributes, type ReactElement } from 'react';
import * as styles from './Field.module.css';

interface Props extends Pick<InputHTMLAttributes<HTMLElement>, 'placeholder'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Makes it a list to choose from, with the placeholder as its empty choice. */
  options?: string[];
  /** Offered while the reader types. */
  suggestions?: string[];
  required?: boolean;
}

// The control has no name, so a form submitted before scripts run puts nothing in the address.
export function Field({
  label,
  onChange,
  options,
  suggestions,
  placeholder,
  ...attributes
}: Props): ReactElement {
  const id = useId();
  const shared = {
    ...attributes,
    id,
    className: 'field',
    // Otherwise a browser refills the control on going back, and React's state would not match it.
    autoComplete: 'off',
    onChange: (event: { target: { value: string } }): void => onChange(event.target.value),
  };
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {options ? (
        <select {...shared}>
          {placeholder && <option value="">{placeholder}</option>}
          {options.map((option) => (
            <option key={option} value={option}>
              {option}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          list={suggestions && `${id}list`}
          placeholder={placeholder}
          autoCapitalize="off"
          spellCheck={false}
        />
      )}
      {suggestions && (
        <datalist id={`${id}list`}>
          {suggestions.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </div>
  );
}
