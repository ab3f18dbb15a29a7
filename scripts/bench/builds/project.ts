import fs from 'node:fs';
import path from 'node:path';
import { copyProject } from '../../scratch/project';
import { startNode } from '../command';
import { temporary } from '../tools';
import type { Article } from './articles';
import { peakMemory } from './memory';

/** A new folder, with no cache or output yet. Both generators read `content/blog`. */
export interface Project {
  folder: string;
  articles: Article[];
  /** Node's arguments for a build. */
  command: string[];
  output: string;
}

export interface Cost {
  ms: number;
  peakBytes: number | null;
}

export interface Built extends Project {
  cold: Cost;
  /** A copy of the cold build's output, which a rebuild leaves alone. */
  site: string;
}

const BUILD = ['--import', 'tsx', 'scripts/build.ts'];
const EDIT = 'This sentence was added after the first build.';

function sourceFile(folder: string, { slug }: Article): string {
  return path.join(folder, 'content/blog', `${slug}.mdx`);
}

export function writeArticles(folder: string, articles: Article[]): void {
  fs.mkdirSync(path.join(folder, 'content/blog'), { recursive: true });
  for (const article of articles) fs.writeFileSync(sourceFile(folder, article), article.source);
}

export function gatsbyProject(source: string, articles: Article[]): Project {
  const folder = temporary(copyProject(source));
  writeArticles(folder, articles);
  return {
    folder,
    articles,
    command: BUILD,
    output: path.join(folder, 'public'),
  };
}

function builtPage({ output }: Project, { slug }: Article): string {
  return fs.readFileSync(path.join(output, 'blog', `${slug}.html`), 'utf8');
}

async function timeBuild({ command, folder }: Project): Promise<Cost> {
  const start = performance.now();
  const build = startNode(command, folder);
  const [ms, peakBytes] = await Promise.all([
    build.done.then(() => performance.now() - start),
    peakMemory(build),
  ]);
  return { ms, peakBytes };
}

export async function buildCold(project: Project): Promise<Built> {
  const cold = await timeBuild(project);
  const lost = project.articles.find((article) => !builtPage(project, article).includes('</table>'));
  if (lost) throw new Error(`The page of ${lost.slug} was built without its table.`);
  const site = path.join(project.folder, 'cold-output');
  fs.cpSync(project.output, site, { recursive: true });
  return { ...project, cold, site };
}

/** Adds a sentence to one article's body and builds again, keeping every cache. */
export async function rebuild(built: Built): Promise<Cost> {
  const article = built.articles.at(-1);
  if (!article) throw new Error('There is no generated article to edit.');
  fs.appendFileSync(sourceFile(built.folder, article), `\n${EDIT}\n`);
  const cost = await timeBuild(built);
  if (!builtPage(built, article).includes(EDIT))
    throw new Error(`The rebuild missed the edit to ${article.slug}.`);
  return cost;
}
