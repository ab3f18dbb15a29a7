import type { FileContext } from '../references';
import { readFindings } from './findings';
import { readYaml } from './read-yaml';
import { KINDS, type Meta } from '../kinds';

/** Null if there is an error. Fills `keyLines` with the line of each value, by Yup's path to it. */
export function readMeta(
  yaml: string,
  context: FileContext,
  keyLines = new Map<string, number>(),
): Meta | null {
  const { kind } = context.place;
  if (kind === 'article') {
    const fields = readYaml(yaml, KINDS.article.frontmatter, context, keyLines);
    const findings = fields && readFindings(fields, context, keyLines);
    return findings && { kind, ...fields, ...findings };
  }
  const meta = readYaml(yaml, KINDS[kind].frontmatter, context, keyLines);
  // The schema was chosen by `kind`, which TypeScript cannot follow through the lookup.
  return meta && ({ kind, ...meta } as Meta);
}
