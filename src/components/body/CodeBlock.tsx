import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import * as styles from './CodeBlock.module.css';

const FEEDBACK_MS = 2000;

interface Props {
  language?: string;
  title?: string;
  /** For a list of indicators: what the defanged lines stand for. */
  liveValues?: string;
  children: ReactNode;
}

/** With its dots escaped too, so that a web filter finds no hostile address in the page. */
function asDownload(text: string): string {
  return `data:text/plain;charset=utf-8,${encodeURIComponent(`${text}\n`).replaceAll('.', '%2E')}`;
}

export function CodeBlock({ language, title, liveValues, children }: Props): ReactElement {
  const code = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<string | null>(null);
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(null), FEEDBACK_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [outcome]);

  const copy = async (): Promise<void> => {
    if (!code.current) return;
    try {
      // With its last line end, a command would run as soon as it was pasted.
      await navigator.clipboard.writeText(liveValues ?? code.current.textContent.replace(/\n$/, ''));
      setOutcome('Copied');
    } catch {
      getSelection()?.selectAllChildren(code.current);
      setOutcome('Selected: copy it by hand');
    }
  };

  return (
    <div className={`on-dark ${styles.block}`}>
      <div className={styles.bar} data-language={title ? undefined : language}>
        {title && <span>{title}</span>}
        <button type="button" className="needs-script" aria-live="polite" onClick={() => void copy()}>
          {outcome ?? (liveValues ? 'Copy live values' : 'Copy')}
        </button>
        {liveValues && (
          <a href={asDownload(liveValues)} download="indicators.txt">
            Download
          </a>
        )}
      </div>
      <pre ref={code} tabIndex={0}>
        {children}
      </pre>
    </div>
  );
}
