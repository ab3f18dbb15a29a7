import type { FileContext } from '../references';
import { toAdvisory } from './advisory';
import { readYaml } from './read-yaml';
import { KINDS, type Meta } from '../kinds';

export function readMeta(yaml: string, context: FileContext): Meta | null {
  const { kind } = context.place;
  if (kind === 'article') {
    const meta = readYaml(yaml, KINDS.article.frontmatter, context);
    return meta && { kind, ...meta, advisory: meta.advisory && toAdvisory(meta.advisory) };
  }
  const meta = readYaml(yaml, KINDS[kind].frontmatter, context);
  // The schema was chosen by `kind`, which TypeScript cannot follow through the lookup.
  return meta && ({ kind, ...meta } as Meta);
}
