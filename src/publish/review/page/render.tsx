import { parse } from 'node-html-parser';
import fs from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { ReviewPage, type Review } from './ReviewPage';

const SHARED_HEAD = 'style, link[rel="stylesheet"], link[as="font"], link[rel="icon"]';

/** A whole document with no script. It borrows its tokens, font and icons from the head of a built page. */
export function renderReview(review: Review, builtPage: string): string {
  const head = [
    renderToStaticMarkup(
      <>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`Review | ${review.company}`}</title>
      </>,
    ),
    ...(parse(builtPage).querySelector('head')?.querySelectorAll(SHARED_HEAD) ?? []).map(String),
    `<style>${fs.readFileSync('src/publish/review/page/review.css', 'utf8')}</style>`,
  ];
  const body = renderToStaticMarkup(<ReviewPage {...review} />);
  return `<!DOCTYPE html><html lang="en-IN"><head>${head.join('')}</head><body>${body}</body></html>`;
}
