import type { GatsbySSR } from 'gatsby';
import { fixedHead } from './src/components/head/fixed-head';

export { wrapPageElement } from './src/components/layout/Layout';

export const onRenderBody: GatsbySSR['onRenderBody'] = ({ setHeadComponents, setHtmlAttributes }) => {
  setHtmlAttributes({ lang: 'en-IN' });
  setHeadComponents(fixedHead);
};
