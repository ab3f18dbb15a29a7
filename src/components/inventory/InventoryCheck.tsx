import { useEffect, useRef, type ReactElement } from 'react';
import { buttonClass } from '../common/Button';
import { Formats } from './Formats';
import * as styles from './InventoryCheck.module.css';
import { InventoryForm } from './InventoryForm';
import type { Source } from './respond';
import { Results } from './Results';
import { useCheck } from './use-check';

export function InventoryCheck(): ReactElement {
  const { text, setText, shown, progress, problem, check, isRemembered, setRemembered, setKept } = useCheck();
  const heading = useRef<HTMLHeadingElement>(null);
  const isAwaited = useRef(false);
  // Results that were asked for come below the fold, and a screen reader must hear of them too.
  useEffect(() => {
    if (!isAwaited.current) return;
    isAwaited.current = false;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [shown]);

  const checkSource = (source: Source): void => {
    isAwaited.current = true;
    // The example's text, left as it is, is still the example.
    const isSame = shown && 'text' in source && 'text' in shown.source && source.text === shown.source.text;
    check(isSame ? shown : { source, confirmed: shown?.confirmed ?? [] });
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
                  ? `Checking ${progress.total.toLocaleString('en')} products…`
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
      {shown && (
        <Results
          shown={shown}
          isBusy={progress !== null}
          headingRef={heading}
          onChange={(change) => {
            isAwaited.current = 'confirmed' in change;
            check({ ...shown, ...change });
          }}
        >
          {'text' in shown.source && shown.source.text !== text && (
            <p role="alert" className={styles.notice}>
              <strong>You have changed the list since these results.</strong> Check it again.
            </p>
          )}
          {isRemembered && shown.isKept === undefined && (
            <div role="alert" className={`screen-only ${styles.notice}`}>
              <strong>This browser remembers another list.</strong> Remember this one in its place?
              <div className={styles.actions}>
                {[true, false].map((isKept) => (
                  <button
                    key={String(isKept)}
                    type="button"
                    className={buttonClass}
                    data-look="outline"
                    onClick={() => {
                      isAwaited.current = true;
                      setKept(isKept);
                    }}
                  >
                    {isKept ? 'Replace it' : 'Keep the other list'}
                  </button>
                ))}
              </div>
            </div>
          )}
        </Results>
      )}
    </div>
  );
}
