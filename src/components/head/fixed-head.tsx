import font from '@fontsource-variable/geist/files/geist-latin-wght-normal.woff2';
import { ADVISORY_FEED_PATH, FEED_PATH } from '../../advisory/links';

/** The tags that are the same on every page. They are rendered only at build time. */
export const fixedHead = [
  <link key="font" rel="preload" href={font} as="font" type="font/woff2" crossOrigin="anonymous" />,
  <link key="ico" rel="icon" href="/favicon.ico" sizes="32x32" />,
  <link key="svg" rel="icon" href="/favicon.svg" type="image/svg+xml" />,
  <link key="touch" rel="apple-touch-icon" href="/apple-touch-icon.png" />,
  <link key="blog" rel="alternate" type="application/atom+xml" title="Blog" href={FEED_PATH} />,
  <link
    key="advisories"
    rel="alternate"
    type="application/atom+xml"
    title="Advisories"
    href={ADVISORY_FEED_PATH}
  />,
];
