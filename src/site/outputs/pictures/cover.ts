import { MainImage } from 'gatsby-plugin-image';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Picture } from '../../../pipeline/markdown/tree';

/**
 * A cover as gatsby-plugin-image draws it. It is rendered here, once, because in the browser the plugin
 * costs 25 KB of script, and a cover loads eagerly and needs none.
 */
export function coverMarkup({ src, srcSet, width, height }: Picture, alt: string): string {
  const props = {
    alt,
    'data-main-image': '',
    shouldLoad: true,
    loading: 'eager' as const,
    fetchpriority: 'high',
    fallback: { src, srcSet: srcSet ?? undefined },
    sizes: '(min-width: 960px) 790px, 92vw',
    width: width ?? undefined,
    height: height ?? undefined,
  };
  // The copy for readers without scripts would show a second time.
  return renderToStaticMarkup(createElement(MainImage, props)).replace(/<noscript>.*<\/noscript>/s, '');
}
