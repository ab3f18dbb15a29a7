import type { ReactElement } from 'react';
import { idsOf, isExploited, labelOf, statementsAbout } from '../../advisory/flaws';
import { cveUrl, cweUrl } from '../../advisory/links';
import type { Rating, Statement, Vulnerability } from '../../advisory/model';
import { productsIn } from '../../advisory/products';
import { Exploitation } from './Exploitation';
import * as styles from './FlawFacts.module.css';
import { SeverityBadge } from './SeverityBadge';

export function FlawId({ flaw: { id, cve } }: { flaw: Vulnerability }): ReactElement {
  return cve ? (
    <a className={styles.id} href={cveUrl(cve)}>
      {cve}
    </a>
  ) : (
    <span className={styles.id}>{id}</span>
  );
}

export function FlawSeverity({ flaw: { severity, rating } }: { flaw: Vulnerability }): ReactElement {
  return severity ? <SeverityBadge severity={severity} score={rating?.score} /> : <span>Not scored</span>;
}

/** The head of a table of flaws. Each of its rows is `FlawCells` and a cell of details. */
export function FlawHeadings(): ReactElement {
  return (
    <thead className="visually-hidden">
      <tr>
        <th scope="col">Flaw</th>
        <th scope="col">Severity</th>
        <th scope="col">Details</th>
      </tr>
    </thead>
  );
}

export function FlawCells({ flaw }: { flaw: Vulnerability }): ReactElement {
  return (
    <>
      <th scope="row">
        <FlawId flaw={flaw} />
      </th>
      <td>
        <FlawSeverity flaw={flaw} />
      </td>
    </>
  );
}

/** What opens a flaw's `<details>`. */
export function FlawSummary({ flaw }: { flaw: Vulnerability }): ReactElement {
  return (
    <summary>
      {isExploited(flaw) && <strong>Exploited. </strong>}
      {flaw.title ?? 'Details'}
    </summary>
  );
}

function Vector({ rating, scoredBy }: { rating: Rating; scoredBy: string | null }): ReactElement {
  return (
    <details className={styles.vector}>
      <summary>
        CVSS {rating.version} base score{scoredBy && ` by ${scoredBy}`}, explained
      </summary>
      <dl>
        {rating.explanation.map(({ metric, meaning }) => (
          <div key={metric}>
            <dt>{metric}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <code>{rating.vector}</code>
    </details>
  );
}

/** The products that are this flaw's own. Nothing, when all the flaws share the same rows. */
function productsOf(flaw: Vulnerability, statements: Statement[]): string {
  if (statements.every(({ flaws }) => flaws.length === 0)) return '';
  const affected = statementsAbout(flaw, statements).filter(({ status }) => status !== 'not-affected');
  return productsIn(affected)
    .map(({ name }) => name)
    .join(', ');
}

/** All that is known of a flaw, apart from its id, severity and title. */
export function FlawFacts({
  flaw,
  statements,
}: {
  flaw: Vulnerability;
  statements: Statement[];
}): ReactElement {
  const { cwe, rating, scoredBy, link, patchLink } = flaw;
  const label = labelOf(flaw);
  const facts = {
    Vendor: flaw.vendor,
    Affects: productsOf(flaw, statements),
    Workaround: flaw.workaround,
    'Rated by': !rating && flaw.severity && scoredBy,
    'Also known as': idsOf(flaw)
      .filter((id) => id !== label)
      .join(', '),
    Credit: flaw.credits.join(', '),
  };
  return (
    <div className={styles.facts}>
      <Exploitation flaw={flaw} />
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <p key={name}>
              <strong>{name}:</strong> {value}
            </p>
          ),
      )}
      <p className={styles.links}>
        {patchLink && (
          <a href={patchLink} aria-label={`Get the patch for ${label}`}>
            Get the patch
          </a>
        )}
        {link && (
          <a href={link} aria-label={`Vendor’s page for ${label}`}>
            Vendor’s page
          </a>
        )}
        {cwe.map((id) => (
          <a key={id} href={cweUrl(id)}>
            {id}
          </a>
        ))}
      </p>
      {rating && <Vector rating={rating} scoredBy={scoredBy} />}
    </div>
  );
}
