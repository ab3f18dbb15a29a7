import fs from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';

export const REVIEW_ROUTE = '/review';

/**
 * Gives a function that adds the bar and noindex to a page. They stand outside React's root, which therefore
 * neither hydrates nor removes them, and the bar is in the page's flow, so it covers nothing.
 */
export function previewMarks(summary: string): (html: string) => string {
  const style = fs.readFileSync('src/publish/review/bar.css', 'utf8').replace(/\s+/g, ' ');
  const head = `<meta name="robots" content="noindex"/><style>${style}</style>`;
  const bar = renderToStaticMarkup(
    <aside id="previewBar" className="on-dark screen-only" aria-label="Deploy preview">
      <p className="container">
        <strong className="eyebrow">Preview</strong> <span>{summary}</span>{' '}
        <a href={REVIEW_ROUTE}>Review changes</a>
      </p>
    </aside>,
  );
  return (html) => html.replace(/<\/head>\s*<body[^>]*>/, (seam) => head + seam + bar);
}
