import type { ReactElement } from 'react';
import { labelOf, worstFlawsFirst } from '../../advisory/flaws';
import { ADVISORY_FEED_PATH } from '../../advisory/links';
import type { Advisory, Statement, Vulnerability } from '../../advisory/model';
import { isMonthOfUpdates } from '../../advisory/month';
import { SiteLink } from '../common/SiteLink';
import { FlawSearch } from '../month/FlawSearch';
import * as styles from './AdvisoryDetails.module.css';
import { FlawCells, FlawFacts, FlawHeadings, FlawSummary } from './FlawFacts';

interface Flaws {
  flaws: Vulnerability[];
  statements: Statement[];
}

/** Of a long list, this many rows show at first. */
const FIRST_ROWS = 6;
/** So few flaws have room for all their facts. */
const MAX_OPEN = 2;

function FlawRows({ flaws, statements, isOpen }: Flaws & { isOpen?: boolean }): ReactElement {
  return (
    <table className={styles.table}>
      <FlawHeadings />
      <tbody>
        {flaws.map((flaw) => (
          <tr key={flaw.id}>
            <FlawCells flaw={flaw} />
            <td>
              <details open={isOpen}>
                <FlawSummary flaw={flaw} />
                <FlawFacts flaw={flaw} statements={statements} />
              </details>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Of a long list, the rest are a press away. */
function FoldedFlaws({ flaws, statements }: Flaws): ReactElement {
  const shown = flaws.length > 2 * FIRST_ROWS ? FIRST_ROWS : flaws.length;
  return (
    <>
      <FlawRows flaws={flaws.slice(0, shown)} statements={statements} isOpen={flaws.length <= MAX_OPEN} />
      {shown < flaws.length && (
        <details className={styles.rest}>
          <summary>The other {flaws.length - shown} flaws</summary>
          <FlawRows flaws={flaws.slice(shown)} statements={statements} />
        </details>
      )}
    </>
  );
}

interface Props {
  advisory: Advisory;
  statements: Statement[];
  csafPath: string;
}

/** Each flaw of an advisory, and the advisory's other forms. */
export function AdvisoryDetails({ advisory, statements, csafPath }: Props): ReactElement {
  const { id, vulnerabilities: flaws, withdrawn } = advisory;
  const List = isMonthOfUpdates({ advisory, affected: statements }) ? FlawSearch : FoldedFlaws;
  return (
    <section className={styles.details} aria-labelledby="advisoryFlaws">
      <h2 id="advisoryFlaws">
        {withdrawn ? 'What was reported' : flaws.length === 1 ? 'The flaw in detail' : 'The flaws in detail'}
      </h2>
      {withdrawn ? (
        <p className={styles.former}>{flaws.map(labelOf).join(', ')}</p>
      ) : (
        <List flaws={worstFlawsFirst(flaws)} statements={statements} />
      )}
      <p className={styles.formats}>
        {id && <span>{id}</span>} <SiteLink href="/advisories">All advisories</SiteLink>{' '}
        <a href={csafPath}>CSAF document</a> <a href={ADVISORY_FEED_PATH}>Atom feed</a>
      </p>
    </section>
  );
}
