import { advisoryData } from '../../inventory/advisory-data';
import type { DataArticle } from '../../inventory/data';
import { matcherFor, type Matcher } from '../../inventory/match/matcher';
import { repliesTo, type Reply } from '../../inventory/replies';
import { scan } from '../../inventory/scan';
import type { Findings } from '../../advisory/model';

const matchers = new WeakMap<object, Matcher>();

/** A near miss is offered with its advisories, and never assumed. */
function notNamed(product: string, nearMisses: string[], matcher: Matcher): Reply[] {
  const cannotTell = { kind: 'unknown', headline: 'Cannot tell' } as const;
  if (nearMisses.length === 0) {
    const text = `No advisory here names “${product}”. That does not make it safe: this site is not a full vulnerability database.`;
    return [{ ...cannotTell, paragraphs: [text] }];
  }
  const articles = new Set(
    nearMisses.flatMap((label) =>
      matcher.match({ label, version: '' }).map(({ subject }) => subject.article),
    ),
  );
  const seeAlso = [...articles].slice(0, 5).map(({ route, title }) => ({ route, title }));
  return [
    {
      ...cannotTell,
      paragraphs: [
        `We could not be sure which product “${product}” is. Did you mean ${nearMisses.join(' or ')}?`,
      ],
      seeAlso,
    },
  ];
}

/** The reply of every article that names the product, the worst first. It asks one article, or all of the site's. */
export async function ask(
  source: Findings | DataArticle[],
  product: string,
  version: string,
): Promise<Reply[]> {
  const matcher = matchers.get(source) ?? matcherFor(Array.isArray(source) ? source : advisoryData([source]));
  matchers.set(source, matcher);
  const label = product.trim();
  const item = {
    label,
    version: version.trim(),
    ...(/^pkg:/i.test(label) && { purl: label }),
    cpes: [label],
  };
  const [result] = await scan([item], matcher);
  return result?.answers.length
    ? repliesTo(result.answers)
    : notNamed(label, result?.nearMisses ?? [], matcher);
}
