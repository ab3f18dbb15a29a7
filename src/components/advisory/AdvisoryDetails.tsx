import type { ReactElement } from 'react';
import { isExploited, labelOf } from '../../advisory/flaws';
import { changesOf } from '../../advisory/history';
import { ADVISORY_FEED_PATH } from '../../advisory/links';
import type { Advisory, Statement, Vulnerability } from '../../advisory/model';
import { SEVERITIES } from '../../advisory/severity';
import { formatDay } from '../../calendar/day';
import { SiteLink } from '../common/SiteLink';
import * as styles from './AdvisoryDetails.module.css';
import { FlawFacts, FlawId, FlawSeverity } from './FlawFacts';

interface Flaws {
  flaws: Vulnerability[];
  statements: Statement[];
}

/** More flaws than this make a table, of which this many rows show at first. */
const MAX_OPEN = 6;

function OpenFlaws({ flaws, statements }: Flaws): ReactElement {
  return (
    <ul className={styles.flaws}>
      {flaws.map((flaw) => (
        <li key={flaw.id}>
          <div className={styles.name}>
            <FlawId flaw={flaw} /> <FlawSeverity flaw={flaw} />
          </div>
          {flaw.title && <p className={styles.title}>{flaw.title}</p>}
          <FlawFacts flaw={flaw} statements={statements} />
        </li>
      ))}
    </ul>
  );
}

function FlawRows({ flaws, statements }: Flaws): ReactElement {
  return (
    <table className={styles.table}>
      <thead className="visually-hidden">
        <tr>
          <th scope="col">Flaw</th>
          <th scope="col">Severity</th>
          <th scope="col">Details</th>
        </tr>
      </thead>
      <tbody>
        {flaws.map((flaw) => (
          <tr key={flaw.id}>
            <th scope="row">
              <FlawId flaw={flaw} />
            </th>
            <td>
              <FlawSeverity flaw={flaw} />
            </td>
            <td>
              <details>
                <summary>
                  {isExploited(flaw) && <strong>Exploited. </strong>}
                  {flaw.title ?? 'Details'}
                </summary>
                <FlawFacts flaw={flaw} statements={statements} />
              </details>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const rankOf = ({ severity }: Vulnerability): number =>
  severity ? SEVERITIES.indexOf(severity) : SEVERITIES.length;

/** The exploited and the most severe come first, and the rest are a press away. */
function FoldedFlaws({ flaws, statements }: Flaws): ReactElement {
  const ordered = [...flaws].sort(
    (a, b) =>
      Number(isExploited(b)) - Number(isExploited(a)) ||
      rankOf(a) - rankOf(b) ||
      (b.rating?.score ?? 0) - (a.rating?.score ?? 0),
  );
  const shown = flaws.length > 2 * MAX_OPEN ? MAX_OPEN : flaws.length;
  return (
    <>
      <FlawRows flaws={ordered.slice(0, shown)} statements={statements} />
      {shown < flaws.length && (
        <details className={styles.rest}>
          <summary>The other {flaws.length - shown} flaws</summary>
          <FlawRows flaws={ordered.slice(shown)} statements={statements} />
        </details>
      )}
    </>
  );
}

interface Props {
  advisory: Advisory;
  statements: Statement[];
  date: string;
  csafPath: string;
}

/** Each flaw of an advisory, its history, and its other forms. */
export function AdvisoryDetails({ advisory, statements, date, csafPath }: Props): ReactElement {
  const { id, vulnerabilities: flaws, withdrawn } = advisory;
  const List = flaws.length > MAX_OPEN ? FoldedFlaws : OpenFlaws;
  const changes = changesOf({ date, updated: null, advisory });
  return (
    <section className={styles.details} aria-labelledby="advisoryFlaws">
      <h2 id="advisoryFlaws">
        {withdrawn ? 'What was reported' : flaws.length === 1 ? 'The flaw' : 'The flaws'}
      </h2>
      {withdrawn ? (
        <p className={styles.former}>{flaws.map(labelOf).join(', ')}</p>
      ) : (
        <List flaws={flaws} statements={statements} />
      )}
      {changes.length > 0 && (
        <div className={styles.history}>
          <h3 id="advisoryHistory">History</h3>
          <ol>
            {[{ date, summary: 'First published.' }, ...changes].map((change, index) => (
              <li key={index}>
                <time dateTime={change.date}>{formatDay(change.date)}</time> {change.summary}
              </li>
            ))}
          </ol>
        </div>
      )}
      <p className={styles.formats}>
        {id && <span>{id}</span>} <SiteLink href="/advisories">All advisories</SiteLink>{' '}
        <a href={csafPath}>CSAF document</a> <a href={ADVISORY_FEED_PATH}>Atom feed</a>
      </p>
    </section>
  );
}
