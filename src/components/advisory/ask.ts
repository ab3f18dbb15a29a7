import { answerFor } from '../../advisory/answer';
import { loadSchemesFor } from '../../advisory/answer/load';
import { explain, headlineOf } from '../../advisory/answer/sentences';
import type { Answer, Verdict } from '../../advisory/answer/types';
import { worstFirst } from '../../advisory/answer/verdicts';
import { labelOf, patchLinkOf } from '../../advisory/flaws';
import type { Findings } from '../../advisory/model';
import { nameKey, productsIn, statementsFor } from '../../advisory/products';
import { inShort } from './in-short';

/** Away from an advisory's own page, an answer links to it. */
export type Source = Findings & { route?: string; title?: string };

/** One article's answer, in words. */
export interface Reply extends Pick<Source, 'route' | 'title'> {
  kind: Verdict['kind'];
  headline: string;
  paragraphs: string[];
  patchLinks?: { href: string; label: string }[];
}

const MAX_NAMED = 8;

/** The flaws that share each text, in the order in which the texts first come. */
function grouped(
  flaws: Answer['flaws'],
  textOf: (each: Answer['flaws'][number]) => string | null,
): [string, string][] {
  const groups = new Map<string, string[]>();
  for (const each of flaws) {
    const text = textOf(each);
    if (text) groups.set(text, [...(groups.get(text) ?? []), labelOf(each.flaw)]);
  }
  return [...groups].map(([text, names]) => [text, inShort(names, MAX_NAMED)]);
}

/** What holds for each flaw: in one sentence when they all agree. */
function verdictParagraphs(answer: Answer): string[] {
  const flaws = [...answer.flaws].sort((a, b) => worstFirst(a.verdict, b.verdict));
  const groups = grouped(
    flaws,
    ({ verdict }) => `${headlineOf(verdict).replace(' by this advisory', '')}. ${explain(verdict)}`,
  );
  if (groups.length > 1) {
    const lead = answer.moveTo ? [`Move to ${answer.moveTo}.`] : [];
    return [...lead, ...groups.map(([text, names]) => `${names}: ${text}`)];
  }
  const names = answer.kind === 'affected' && groups[0]?.[1];
  return [explain(answer), ...(names ? [`This applies to ${names}.`] : [])];
}

function replyTo(answer: Answer, { advisory, route, title }: Source): Reply {
  const open = answer.flaws.filter(({ verdict }) => verdict.kind !== 'not-affected');
  const workarounds = grouped(open, ({ flaw }) => flaw.workaround);
  const patches = grouped(open, ({ flaw, verdict }) =>
    advisory && verdict.kind === 'affected' ? patchLinkOf(flaw, advisory) : null,
  );
  // The writer's advice may be that a fix is not enough, so a reader who has the fix needs it too.
  const action = answer.reason !== 'product-unaffected' && answer.reason !== 'withdrawn' && advisory?.action;
  return {
    route,
    title,
    kind: answer.kind,
    headline: headlineOf(answer),
    paragraphs: [
      ...verdictParagraphs(answer),
      ...workarounds.map(
        ([text, names]) => `Workaround${answer.flaws.length > 1 ? ` for ${names}` : ''}: ${text}`,
      ),
      ...(action ? [`The advisory’s advice: ${action}`] : []),
    ],
    patchLinks: patches.slice(0, MAX_NAMED).map(([href, names]) => ({
      href,
      label: patches.length > 1 ? `Get the patch for ${names}` : 'Get the patch',
    })),
  };
}

/** A near miss is offered, never assumed. */
function notNamed(sources: Source[], product: string): Reply {
  const words = nameKey(product).split(' ');
  const similar = productsIn(sources.flatMap(({ affected }) => affected))
    .filter(({ name, aliases }) =>
      words.every((word) => nameKey([name, ...aliases].join(' ')).includes(word)),
    )
    .map(({ name }) => name);
  const paragraphs = [
    `No advisory here names “${product}”. That does not make it safe: this site is not a full vulnerability database.`,
    ...(similar.length > 0 ? [`Did you mean ${inShort(similar, MAX_NAMED)}?`] : []),
  ];
  return { kind: 'unknown', headline: 'Cannot tell', paragraphs };
}

/** The reply of every article that names the product, the worst first. */
export async function ask(sources: Source[], product: string, version: string): Promise<Reply[]> {
  const naming = sources.filter(({ affected }) => statementsFor(product, affected).length > 0);
  if (naming.length === 0) return [notNamed(sources, product)];
  const schemes = await loadSchemesFor(naming.flatMap(({ affected }) => statementsFor(product, affected)));
  return naming
    .map((source) => replyTo(answerFor(source, product, version, schemes), source))
    .sort(worstFirst);
}
