import { useMemo, type ReactElement } from 'react';
import {
  EXPLOITED,
  FOUND_BY_US,
  NOT_LISTED,
  SEVERITY_CHOICES,
  vendorsOf,
  type FlawRow,
  type View,
} from '../../advisory/listing';
import { compareNames } from '../../advisory/products';
import { Field } from '../advisory/Field';
import * as styles from './FlawList.module.css';

interface Props {
  view: View;
  onChange(view: View, entry: 'push' | 'replace'): void;
  /** Called when the reader comes near the form. */
  onApproach(): void;
  /** The rows whose vendors are offered. A list of one product has no such choice. */
  rows?: FlawRow[];
  hasOwnFindings: boolean;
}

export function FlawFilters({ view, onChange, onApproach, rows, hasOwnFindings }: Props): ReactElement {
  const known = useMemo(() => rows && vendorsOf(rows.map(({ vendor }) => vendor)), [rows]);
  const vendor = known?.find((name) => compareNames(name, view.vendor) === 0) ?? view.vendor;
  const choice = (
    key: 'severity' | 'vendor' | 'exploited' | 'foundBy',
    label: string,
    options: string[],
  ): ReactElement => (
    <Field
      label={label}
      placeholder="All"
      options={options}
      value={{ ...view, vendor }[key]}
      onChange={(value) => onChange({ ...view, [key]: value, page: 1 }, 'push')}
    />
  );
  return (
    <form
      method="dialog"
      autoComplete="off"
      role="search"
      aria-label="Vulnerabilities"
      className={`needs-script ${styles.filters}`}
      onFocus={onApproach}
      onPointerEnter={onApproach}
      onSubmit={(event) => event.preventDefault()}
    >
      <Field
        label="Search"
        placeholder="Id, product or words"
        value={view.query}
        onChange={(query) => onChange({ ...view, query, page: 1 }, view.query ? 'replace' : 'push')}
      />
      {choice('severity', 'Severity', SEVERITY_CHOICES)}
      {known && choice('vendor', 'Vendor', [...new Set([...known, vendor])].filter(Boolean))}
      {choice('exploited', 'Exploitation', [EXPLOITED, NOT_LISTED])}
      {(hasOwnFindings || view.foundBy) && choice('foundBy', 'Found by', [FOUND_BY_US])}
    </form>
  );
}
