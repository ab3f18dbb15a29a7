import type { ReactElement } from 'react';
import type { ChosenRoles, Column, Role } from '../../inventory/inventory';
import { Field } from '../advisory/Field';
import * as styles from './Results.module.css';

interface Props {
  columns: Column[];
  chosen: ChosenRoles;
  onChoose: (roles: ChosenRoles) => void;
}

const ROLES: Record<Role, string> = {
  product: 'Product',
  version: 'Version',
  host: 'Machine',
  vendor: 'Vendor',
  unused: 'Not used',
};
const roles = Object.keys(ROLES) as Role[];

/** Says which columns were read, and lets the reader change that. It shows headers, and never a cell. */
export function Columns({ columns, chosen, onChoose }: Props): ReactElement {
  const namesOf = (role: Role): string =>
    columns.flatMap((each) => (each.role === role ? [each.name] : [])).join(', ');
  const choose = (index: number, role: Role): void => {
    // A row has one machine and one vendor.
    const rival = role === 'host' || role === 'vendor' ? columns.findIndex((each) => each.role === role) : -1;
    onChoose({ ...chosen, ...(rival >= 0 && { [rival]: 'unused' }), [index]: role });
  };
  return (
    <div className={styles.columns}>
      <h3>Columns that were read</h3>
      <dl>
        {roles.slice(0, -1).map(
          (role) =>
            (namesOf(role) || role !== 'vendor') && (
              <div key={role}>
                <dt>{ROLES[role]}</dt>
                <dd>{namesOf(role) || 'None found'}</dd>
              </div>
            ),
        )}
      </dl>
      <details className="screen-only">
        <summary>Change the columns</summary>
        <div>
          {columns.map(
            ({ name, role }, index) =>
              name && (
                <Field
                  key={index}
                  label={name}
                  options={Object.values(ROLES)}
                  value={ROLES[chosen[index] ?? role]}
                  onChange={(value) => choose(index, roles.find((each) => ROLES[each] === value) ?? role)}
                />
              ),
          )}
        </div>
      </details>
    </div>
  );
}
