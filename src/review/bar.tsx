import fs from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { inProject } from '../pipeline/folders';

export const REVIEW_ROUTE = '/review';
export const SOURCES_SCRIPT_PATH = '/preview-sources.js';

/** Gatsby changes the page without reloading the bar, so this keeps the bar's link on the page that is shown. */
export function sourcesScript(sourceUrls: Map<string, string>): string {
  return `{
  const urls = new Map(${JSON.stringify([...sourceUrls])});
  const link = document.getElementById('previewSource');
  new MutationObserver(() => {
    const url = urls.get(location.pathname.replace(/(.)(?:\\/|\\.html)$/, '$1'));
    link.hidden = !url;
    if (url) link.href = url;
  }).observe(document.getElementById('___gatsby'), { childList: true, subtree: true });
}`;
}

/**
 * Gives a function that adds the bar and noindex to a page. They stand outside React's root, which therefore
 * neither hydrates nor removes them, and the bar is in the page's flow, so it covers nothing.
 */
export function previewBar(
  summary: string,
  sourceUrls: Map<string, string>,
): (html: string, route: string) => string {
  const style = fs.readFileSync(inProject('src/review/bar.css'), 'utf8').replace(/\s+/g, ' ');
  const head = `<meta name="robots" content="noindex"/><style>${style}</style>`;
  return (html, route) => {
    const hasLink = sourceUrls.size > 0 && route !== REVIEW_ROUTE;
    const bar = renderToStaticMarkup(
      <aside id="previewBar" className="on-dark screen-only" aria-label="Deploy preview">
        <p className="container">
          <strong className="eyebrow">Preview</strong> <span>{summary}</span>{' '}
          {hasLink && (
            <a
              id="previewSource"
              href={sourceUrls.get(route)}
              hidden={!sourceUrls.has(route)}
              rel="noreferrer"
            >
              Source file
            </a>
          )}{' '}
          <a href={REVIEW_ROUTE}>Review changes</a>
        </p>
        {hasLink && <script defer src={SOURCES_SCRIPT_PATH} />}
      </aside>,
    );
    return html.replace(/<\/head>\s*<body[^>]*>/, (seam) => head + seam + bar);
  };
}
