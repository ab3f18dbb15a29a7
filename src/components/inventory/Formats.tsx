import { Fragment, type ReactElement } from 'react';
import * as styles from './InventoryCheck.module.css';

const FORMATS = {
  'Exports and spreadsheets': 'CSV or TSV from an asset tool, with its columns as they are',
  'Lines of text': 'Products with their versions, purls, or the output of a command such as dpkg -l',
  SBOMs: 'CycloneDX as JSON or XML, and SPDX as JSON',
  Projects: 'package-lock.json and requirements.txt',
};

export function Formats(): ReactElement {
  return (
    <div className={styles.formats}>
      <h2 className="eyebrow">What it reads</h2>
      <dl>
        {Object.entries(FORMATS).map(([name, detail]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{detail}</dd>
          </Fragment>
        ))}
      </dl>
      <h2 className="eyebrow">What it knows</h2>
      <p>Only the flaws in our own advisories. Use it beside your scanner, not in its place.</p>
    </div>
  );
}
