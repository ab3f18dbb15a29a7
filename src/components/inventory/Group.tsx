import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { counted } from '../../text/counted';
import { buttonClass } from '../common/Button';
import { useKept } from '../place/use-kept';
import * as styles from './Results.module.css';

interface Props {
  id: string;
  heading: string;
  note: string;
  rows: string[];
  /** How many rows there are, where `rows` has only the first. */
  total?: number;
  /** It starts as a count that opens. */
  isFolded?: boolean;
  children: (row: string) => ReactNode;
}

const FIRST_ROWS = 10;
const MORE_ROWS = 50;

function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const follow = ({ type }: Event): void => flushSync(() => setPrinting(type === 'beforeprint'));
    const events = ['beforeprint', 'afterprint'];
    events.forEach((name) => window.addEventListener(name, follow));
    return () => events.forEach((name) => window.removeEventListener(name, follow));
  }, []);
  return isPrinting;
}

/** Thousands of rows at once would freeze the page, so they come a batch at a time. All of them print. */
export function Group({
  id,
  heading,
  note,
  rows,
  total = rows.length,
  isFolded,
  children,
}: Props): ReactElement | null {
  const [wanted, setWanted] = useKept(`shown-${id}`, isFolded ? 0 : FIRST_ROWS, 'memory');
  const shown = usePrinting() ? rows : rows.slice(0, wanted);
  const left = total - shown.length;
  if (rows.length === 0) return null;
  return (
    <section className={styles.group} data-group={id} aria-labelledby={id}>
      <h3 id={id}>{heading}</h3>
      <p>{note}</p>
      <ul>
        {shown.map((row, index) => (
          <li key={index}>{children(row)}</li>
        ))}
      </ul>
      {left > 0 && shown.length === rows.length && <p>The CSV has {left.toLocaleString('en')} more.</p>}
      {shown.length < rows.length && (
        <button
          type="button"
          className={buttonClass}
          data-look="outline"
          onClick={() => setWanted(wanted + MORE_ROWS)}
        >
          {wanted === 0
            ? `Show ${counted(left, 'product')}`
            : left > MORE_ROWS
              ? `Show ${MORE_ROWS} more of ${left.toLocaleString('en')}`
              : `Show ${left} more`}
        </button>
      )}
    </section>
  );
}
