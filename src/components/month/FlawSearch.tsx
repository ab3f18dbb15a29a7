import { memo, useMemo, useRef, useState, type ReactElement } from 'react';
import { idsOf, isExploited, labelOf, statementsAbout } from '../../advisory/flaws';
import type { Statement, Vulnerability } from '../../advisory/model';
import { nameKey } from '../../advisory/products';
import * as table from '../advisory/AdvisoryDetails.module.css';
import { Field } from '../advisory/Field';
import { FlawCells, FlawFacts, FlawHeadings, FlawSummary } from '../advisory/FlawFacts';
import { TableControls } from '../body/TableControls';
import { useTablePages } from '../body/use-table-pages';
import { useKept } from '../place/use-kept';
import * as styles from './Month.module.css';

interface Props {
  /** In the order to show them. */
  flaws: Vulnerability[];
  statements: Statement[];
}

/**
 * The texts that a query may match: the flaw's own words with one of its products. All the products together would
 * let "Windows 10 24H2" match a flaw in Windows 10 22H2 and Windows 11 24H2.
 */
function textsOf(flaw: Vulnerability, statements: Statement[]): string[] {
  const own = [...idsOf(flaw), flaw.title, flaw.severity, ...flaw.cwe, isExploited(flaw) ? 'exploited' : ''];
  const products = statementsAbout(flaw, statements).map(
    ({ product, update }) => `${product.name} ${update ?? ''}`,
  );
  return ['', ...products].map((product) => ` ${nameKey([...own, product].join(' '))} `);
}

/** "10" is a whole word, or it would be found in every other id. A longer number may be part of one. */
const hasWord = (text: string, word: string): boolean =>
  text.includes(/^\d\d?$/.test(word) ? ` ${word} ` : word);

/** A flaw's facts are drawn when it is opened. Hundreds of them would make the page slow on a phone. */
const Cells = memo(function Cells({
  flaw,
  statements,
}: {
  flaw: Vulnerability;
  statements: Statement[];
}): ReactElement {
  const [wasOpened, setOpened] = useState(false);
  return (
    <>
      <FlawCells flaw={flaw} />
      <td>
        <details onToggle={() => setOpened(true)}>
          <FlawSummary flaw={flaw} />
          {wasOpened ? (
            <FlawFacts flaw={flaw} statements={statements} />
          ) : (
            flaw.link && <a href={flaw.link}>Vendor’s page for {labelOf(flaw)}</a>
          )}
        </details>
      </td>
    </>
  );
});

/** Every flaw of a month. Rows off the page are only hidden, so they print and the article's own search finds them. */
export function FlawSearch({ flaws, statements }: Props): ReactElement {
  const element = useRef<HTMLTableElement>(null);
  const [query, setQuery] = useKept('flaw search', '');
  const isSearching = query !== '';
  const texts = useMemo(
    () => new Map(isSearching ? flaws.map((flaw) => [flaw.id, textsOf(flaw, statements)]) : []),
    [flaws, statements, isSearching],
  );
  const words = nameKey(query).split(' ');
  const found = flaws.filter(
    ({ id }) => texts.get(id)?.some((text) => words.every((word) => hasWord(text, word))) ?? true,
  );
  const { page, size, isPaged, isShown, setPaging } = useTablePages(element, found.length);
  const search = (typed: string): void => {
    setQuery(typed);
    setPaging({ size, page: 1 });
  };

  return (
    <>
      <div className={`needs-script screen-only ${styles.search}`}>
        <Field
          label="Search the flaws"
          placeholder="CVE id, product, KB or word"
          value={query}
          onChange={search}
        />
        <p role="status">{isSearching && `${found.length} of ${flaws.length} flaws match.`}</p>
      </div>
      <table ref={element} className={`${table.table} ${styles.flaws}`}>
        <FlawHeadings />
        <tbody>
          {found.map((flaw, index) => (
            <tr key={flaw.id} className={isShown(index) ? undefined : styles.offPage}>
              <Cells flaw={flaw} statements={statements} />
            </tr>
          ))}
        </tbody>
      </table>
      {isPaged && <TableControls page={page} size={size} total={found.length} onChange={setPaging} />}
    </>
  );
}
