import { useState, type ClipboardEvent, type DragEvent, type ReactElement, type ReactNode } from 'react';
import { buttonClass } from '../common/Button';
import { startWorker } from './ask';
import * as styles from './InventoryCheck.module.css';
import type { Source } from './respond';

interface Props {
  text: string;
  onText: (text: string) => void;
  onCheck: (source: Source) => void;
  children: ReactNode;
}

/** A text box takes seconds to lay out a whole SBOM, so a longer paste is checked as a file. */
const LONGEST_PASTE = 30_000;

export function InventoryForm({ text, onText, onCheck, children }: Props): ReactElement {
  const [isTarget, setTarget] = useState(false);
  const [hasSeveral, setSeveral] = useState(false);

  const checkFiles = ([file, ...others]: File[]): void => {
    setSeveral(others.length > 0);
    if (file && others.length === 0) onCheck({ name: file.name, content: file });
  };
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setTarget(event.type === 'dragover');
    if (event.type === 'drop') checkFiles([...event.dataTransfer.files]);
  };
  const paste = (event: ClipboardEvent<HTMLTextAreaElement>): void => {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length <= LONGEST_PASTE) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    const content = new Blob([text.slice(0, selectionStart), pasted, text.slice(selectionEnd)]);
    onCheck({ name: 'Pasted text', content });
  };

  return (
    <form
      method="dialog"
      autoComplete="off"
      className={`needs-script ${styles.form}`}
      data-target={isTarget || undefined}
      onFocus={startWorker}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      onSubmit={(event) => {
        event.preventDefault();
        onCheck({ text });
      }}
    >
      <div className={styles.heading}>
        <label htmlFor="inventory">Paste your inventory, or drop a file here</label>
        {/* It fills the box, so it is offered only while there is nothing to lose. */}
        <button
          type="button"
          hidden={text !== ''}
          className={styles.link}
          onClick={() => onCheck({ text: '', isExample: true })}
        >
          Try an example
        </button>
      </div>
      {/* Spelling is not checked, since some browsers do that on a server. */}
      <textarea
        id="inventory"
        className="field"
        rows={8}
        wrap="off"
        required
        spellCheck={false}
        autoCapitalize="off"
        placeholder={'Product name 4.2.1\nAnother product, 11.6\npkg:npm/package@1.0.3'}
        value={text}
        onChange={({ target }) => onText(target.value)}
        onPaste={paste}
      />
      <div className={styles.actions}>
        <button type="submit" className={buttonClass}>
          Check the list
        </button>
        <label className={buttonClass} data-look="outline">
          Choose a file
          <input
            type="file"
            className="visually-hidden"
            onChange={({ target }) => {
              checkFiles([...(target.files ?? [])]);
              // So that choosing the same file again, after an edit, checks it again.
              target.value = '';
            }}
          />
        </label>
        <span>Up to 20 MB or 50,000 rows</span>
      </div>
      {children}
      {hasSeveral && (
        <p role="alert" className={styles.problem}>
          None of those files was checked. Drop one at a time.
        </p>
      )}
    </form>
  );
}
