import { useRef, type FormEvent, type ReactElement, type RefObject } from 'react';
import { buttonClass } from '../common/Button';
import { scrollBehaviour } from '../common/motion';
import { highlightFirst } from './highlight';

export function ArticleSearch({ article }: { article: RefObject<HTMLElement> }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const clear = useRef<() => void>();

  const search = (event: FormEvent): void => {
    event.preventDefault();
    clear.current?.();
    clear.current = undefined;
    const query = input.current?.value.trim();
    if (!query || !article.current) return;
    const found = highlightFirst(article.current, query);
    if (!found) return alert(`No match found for "${query}"`);
    clear.current = found.clear;
    found.first.scrollIntoView({ block: 'center', behavior: scrollBehaviour() });
  };

  return (
    <form role="search" method="dialog" onSubmit={search}>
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
