import type { Root as Hast } from 'hast';
import type { Content, Root as Mdast } from 'mdast';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { putPicturesBack } from '../embedded-pictures';
import { finishFences, keepFenceInfo } from '../embeds/code/fences';
import { formulasToCode, renderFormulas } from '../embeds/formulas';
import { keepIndicatorsAsTyped, listIndicators } from '../embeds/indicators';
import { showMentionsAsText } from '../embeds/indicators/mentions';
import type { Meta } from '../kinds';
import { removeDraftBox } from '../leftovers';
import type { FileContext } from '../references';
import { checkProse } from '../warnings';
import { keepSignsOfValues } from '../warnings/doubtful-marks';
import { warnOfOtherScores } from '../warnings/scores';
import { keepExtraCells, keepListNumbers } from './as-typed';
import { readCallouts } from './callouts';
import { placeTables } from './data-tables';
import { nodesOf } from './elements';
import type { Engine } from './engine';
import { anchorHeadings } from './headings';
import { reviewDestinations, reviewLinks } from './links';
import { rateFindings } from './sample-findings';
import { noteAddresses, resolveAddresses, sanitise } from './sanitise';
import { remarkDialect } from './syntax/parser';
import { buildElements } from './tags/build-elements';
import { resolveTags, tagHandlers } from './tags/resolve';
import { toTree, type BodyNode, type Heading } from './tree';

export interface Body {
  tree: BodyNode[];
  headings: Heading[];
  ids: string[];
}

/** What every pass is given. `meta` is null when the frontmatter is refused. The last passes fill `body`. */
type Given = FileContext & { text: string; meta: Meta | null; body: Body };

/** A pass changes its tree in place: Markdown's, whose `nodes` are in reading order, or the HTML one made from it. */
interface Pass {
  markdown?(given: Given & { root: Mdast; nodes: Content[] }): unknown;
  html?(given: Given & { root: Hast }): unknown;
}

/** Everything that happens to a text after it is parsed, in order. */
const PASSES: Pass[] = [
  // The lines of <Indicators> are values, so no later pass may read them as Markdown.
  { markdown: ({ root, text }) => keepIndicatorsAsTyped(root, text) },
  { markdown: ({ nodes, text, report }) => showMentionsAsText(nodes, text, report) },
  // A fence's title and marked lines would be lost on the way to HTML.
  { markdown: ({ nodes }) => keepFenceInfo(nodes) },
  // Three things that Markdown would change: `*.php*`, the ports `22.` and `443.`, and a `|` in a table's cell.
  { markdown: ({ nodes, text }) => keepSignsOfValues(nodes, text) },
  { markdown: ({ nodes, text }) => keepListNumbers(nodes, text) },
  { markdown: ({ nodes, report }) => keepExtraCells(nodes, report) },
  // These two only report. They need the nodes where the writer typed them, so they come before any is moved.
  { markdown: ({ nodes, text, report }) => checkProse(nodes, text, report) },
  {
    markdown: ({ nodes, meta, report }) =>
      meta?.kind === 'article' && meta.advisory && warnOfOtherScores(nodes, meta.advisory, report),
  },
  // TeX passes through the sanitiser as code.
  { markdown: ({ nodes }) => formulasToCode(nodes) },
  // `hxxp://bad[.]example` and `widget@2.x` are no links.
  { markdown: ({ root, text, report }) => reviewLinks(root, text, report) },
  // `> [!NOTE]` and `:::note` become <Callout> tags.
  { markdown: ({ root, text, report }) => readCallouts(root, text, report) },
  // Comments go. Components and harmless, closed HTML stay tags, and every other tag becomes text.
  { markdown: (given) => resolveTags(given.root, given) },

  // Tags become elements, nested as a browser would nest them.
  { html: ({ root, report }) => Object.assign(root, buildElements(root, report)) },
  {
    html: ({ root, meta, report }) => meta?.kind === 'article' && !meta.draft && removeDraftBox(root, report),
  },
  // Embedded pictures were set aside before the parse.
  { html: ({ root, setAside }) => putPicturesBack(root, setAside) },
  // The sanitiser drops a bad address without a word, so each is noted for the warning.
  { html: ({ root }) => noteAddresses(root) },
  // Whatever a later pass adds is the site's own markup, not the writer's.
  { html: ({ root }) => Object.assign(root, sanitise(root)) },
  { html: ({ root, report }) => listIndicators(root, report) },
  // Links and pictures are made absolute, and noted for the site-wide checks.
  { html: (given) => resolveAddresses(given.root, given) },
  { html: ({ root, report }) => reviewDestinations(root, report) },
  { html: ({ root, report }) => renderFormulas(root, report) },
  // The frontmatter's tables, and the scores of a sample report.
  { html: ({ root, meta, report }) => meta?.kind === 'article' && placeTables(root, meta, report) },
  { html: ({ root, report }) => rateFindings(root, report) },
  // After every pass that adds a heading or an id.
  {
    html: ({ root, meta, report, body }) =>
      Object.assign(body, anchorHeadings(root, meta?.title ?? '', report)),
  },
  // Highlighting and diagrams come last, since they add many elements that the others would have to walk.
  { html: ({ root, report }) => finishFences(root, report) },
  { html: ({ root, body }) => (body.tree = toTree(root)) },
];

// The sanitiser prefixes every id, so footnotes must not come with a prefix of their own.
const toHtml = unified().use(remarkRehype, { clobberPrefix: '', handlers: tagHandlers });

export async function compileBody(
  text: string,
  meta: Meta | null,
  context: FileContext,
  engine: Engine,
): Promise<Body> {
  const given: Given = { ...context, text, meta, body: { tree: [], headings: [], ids: [] } };
  const runPasses = async (root: Mdast): Promise<Mdast> => {
    for (const { markdown } of PASSES) markdown?.({ ...given, root, nodes: nodesOf(root) });
    const htmlRoot = toHtml.runSync(root) as unknown as Hast;
    for (const { html } of PASSES) await html?.({ ...given, root: htmlRoot });
    // MDX compiles whatever tree comes back into JavaScript. The site needs none, so an empty tree comes back.
    return { type: 'root', children: [] };
  };
  await engine(text, [remarkDialect(context), () => runPasses]);
  return given.body;
}
