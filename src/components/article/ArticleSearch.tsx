import { useRef, type FormEvent, type ReactElement, type RefObject } from 'react';
import { buttonClass } from '../common/Button';
import { scrollBehaviour } from '../common/motion';

/** Most readers never search, so the code is fetched when one reaches the box. Null if that fails. */
const loadHighlight = (): Promise<typeof import('./highlight') | null> =>
  import('./highlight').catch(() => null);

export function ArticleSearch({ article }: { article: RefObject<HTMLElement> }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const clear = useRef<() => void>();

  const search = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const query = input.current?.value.trim();
    const highlight = await loadHighlight();
    if (!highlight) return alert('The search could not be loaded. Check your connection.');
    clear.current?.();
    clear.current = undefined;
    if (!query || !article.current) return;
    const found = highlight.highlightFirst(article.current, query);
    if (!found) return alert(`No match found for "${query}"`);
    clear.current = found.clear;
    found.first.scrollIntoView({ block: 'center', behavior: scrollBehaviour() });
  };

  return (
    <form
      role="search"
      method="dialog"
      onSubmit={(event) => void search(event)}
      onFocus={() => void loadHighlight()}
    >
      <input
        ref={input}
        type="search"
        required
        className="field"
        placeholder="Search..."
        aria-label="Search this article"
      />
      <button className={buttonClass}>Find</button>
    </form>
  );
}
