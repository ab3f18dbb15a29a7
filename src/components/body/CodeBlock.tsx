import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import * as styles from './CodeBlock.module.css';

const FEEDBACK_MS = 2000;

export function CodeBlock({ language, children }: { language?: string; children: ReactNode }): ReactElement {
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
      await navigator.clipboard.writeText(code.current.textContent.replace(/\n$/, ''));
      setOutcome('Copied');
    } catch {
      getSelection()?.selectAllChildren(code.current);
      setOutcome('Selected: copy it by hand');
    }
  };

  return (
    <div className={`on-dark ${styles.block}`}>
      <div className={styles.bar} data-language={language}>
        <button type="button" className="needs-script" aria-live="polite" onClick={() => void copy()}>
          {outcome ?? 'Copy'}
        </button>
      </div>
      <pre ref={code} tabIndex={0}>
        {children}
      </pre>
    </div>
  );
}
