import type { FileContext } from '../references';
import { readFindings } from './findings';
import { nearestLine, readYaml } from './read-yaml';
import { KINDS, type Meta } from '../kinds';

export function readMeta(yaml: string, context: FileContext): Meta | null {
  const { kind } = context.place;
  if (kind === 'article') {
    const lines = new Map<string, number>();
    const fields = readYaml(yaml, KINDS.article.frontmatter, context, lines);
    const findings = fields && readFindings(fields, context, (path) => nearestLine(path, lines));
    return findings && { kind, ...fields, ...findings };
  }
  const meta = readYaml(yaml, KINDS[kind].frontmatter, context);
  // The schema was chosen by `kind`, which TypeScript cannot follow through the lookup.
  return meta && ({ kind, ...meta } as Meta);
}
