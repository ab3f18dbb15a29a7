import fs from 'node:fs';
import path from 'node:path';
import { PAGE_SIZE } from '../../../src/blog/listing';
import { temporary, toolFile, TOOLS, TOOLS_FOLDER } from '../tools';
import type { Article } from './articles';
import { writeArticles, type Project } from './project';

/** The least that makes a blog in Astro: a checked collection, a page for each article and a paged list. */
const FILES = {
  'package.json': JSON.stringify({
    type: 'module',
    dependencies: { astro: TOOLS.astro, '@astrojs/mdx': TOOLS['@astrojs/mdx'] },
  }),
  'astro.config.mjs': `import mdx from '@astrojs/mdx';
export default { integrations: [mdx()], build: { format: 'file' } };`,
  'src/content.config.ts': `import { defineCollection } from 'astro:content';
import { z } from 'astro/zod';
import { glob } from 'astro/loaders';
const schema = z.object({ title: z.string(), description: z.string(), date: z.coerce.date(), categories: z.array(z.string()) });
export const collections = { blog: defineCollection({ loader: glob({ pattern: '*.mdx', base: './content/blog' }), schema }) };`,
  'src/Layout.astro': `<html lang="en">
<head><meta charset="utf-8" /><title>{Astro.props.title}</title></head>
<body><main><h1>{Astro.props.title}</h1><slot /></main></body>
</html>`,
  'src/pages/blog/[slug].astro': `---
import { getCollection, render } from 'astro:content';
import Layout from '../../Layout.astro';
export async function getStaticPaths() {
  return (await getCollection('blog')).map((article) => ({ params: { slug: article.id }, props: { article } }));
}
const { Content } = await render(Astro.props.article);
---
<Layout title={Astro.props.article.data.title}><Content /></Layout>`,
  'src/pages/blog/page/[page].astro': `---
import { getCollection } from 'astro:content';
import Layout from '../../../Layout.astro';
export async function getStaticPaths({ paginate }) {
  return paginate((await getCollection('blog')).sort((a, b) => b.data.date - a.data.date), { pageSize: ${PAGE_SIZE} });
}
const { data: articles, url } = Astro.props.page;
---
<Layout title="Blog">
  <ul>{articles.map(({ id, data }) => <li><a href={'/blog/' + id}>{data.title}</a><p>{data.description}</p></li>)}</ul>
  {url.prev && <a href={url.prev}>Previous</a>}
  {url.next && <a href={url.next}>Next</a>}
</Layout>`,
};

/** It stands inside the tools' folder to find their packages. Astro keeps its caches in the project's own. */
export function astroProject(articles: Article[]): Project {
  const folder = temporary(fs.mkdtempSync(path.join(TOOLS_FOLDER, 'astro-')));
  for (const [name, text] of Object.entries(FILES)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  writeArticles(folder, articles);
  return {
    folder,
    articles,
    command: [toolFile('astro/bin/astro.mjs'), 'build'],
    output: path.join(folder, 'dist'),
  };
}
