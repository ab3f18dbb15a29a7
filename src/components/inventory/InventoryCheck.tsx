import { useEffect, useRef, type ReactElement } from 'react';
import { Formats } from './Formats';
import * as styles from './InventoryCheck.module.css';
import { InventoryForm } from './InventoryForm';
import type { Source } from './respond';
import { Results } from './Results';
import { useCheck } from './use-check';

export function InventoryCheck(): ReactElement {
  const { text, setText, checked, progress, problem, check, isRemembered, setRemembered } = useCheck();
  const heading = useRef<HTMLHeadingElement>(null);
  const isAwaited = useRef(false);
  // Results that were asked for come below the fold, and a screen reader must hear of them too.
  useEffect(() => {
    if (!isAwaited.current) return;
    isAwaited.current = false;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [checked]);

  const checkSource = (source: Source): void => {
    isAwaited.current = true;
    // The example's text, left as it is, is still the example.
    const isSame = checked && 'text' in source && source.text === checked.report.text;
    if (isSame) check({ source: checked.source, confirmed: checked.confirmed }, checked.seenBefore);
    else check({ source, confirmed: checked?.confirmed ?? [] });
  };
  return (
    <div className={`container ${styles.page}`}>
      <noscript>This check needs JavaScript, since it runs in your browser and not on our server.</noscript>
      <div className={`screen-only ${styles.start}`}>
        <InventoryForm text={text} onText={setText} onCheck={checkSource}>
          <label className={styles.remember}>
            <input
              type="checkbox"
              checked={isRemembered}
              onChange={({ target }) => setRemembered(target.checked)}
            />
            <span>
              Remember my list in this browser
              <small>Your next visit marks what is new. Untick to erase it.</small>
            </span>
          </label>
          <div role="status" className={styles.progress}>
            {progress && (
              <label>
                {progress.total
                  ? `Checking ${progress.total.toLocaleString('en')} items…`
                  : 'Reading the list…'}
                <progress max={progress.total || 1} value={progress.total ? progress.done : undefined} />
              </label>
            )}
          </div>
          {problem && (
            <p role="alert" className={styles.problem}>
              {problem}
            </p>
          )}
        </InventoryForm>
        <Formats />
      </div>
      {checked && (
        <Results
          checked={checked}
          headingRef={heading}
          isStale={checked.report.text !== undefined && checked.report.text !== text}
          onConfirm={(confirmed) => {
            isAwaited.current = true;
            check({ source: checked.source, confirmed }, checked.seenBefore);
          }}
        />
      )}
    </div>
  );
}
