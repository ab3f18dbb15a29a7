import { quoted, type Report } from '../../diagnostic';
import { escapeNewerTag } from '../../edits/tags';
import { iconProblem } from '../../icons';
import { suggest } from '../../suggest';
import type { ComponentRule } from '../registry';
import type { Attribute, Tag } from '../html';

/** A component's valid props. The others are reported. */
export function checkProps(tag: Tag, rule: ComponentRule, line: number, report: Report): Attribute[] {
  const known = Object.keys(rule.props);
  const seen = new Set<string>();
  const refuse = (cause: string, fix: string): false => {
    report.error(line, `<${tag.name}>: ${cause}`, fix, escapeNewerTag(tag.name));
    return false;
  };
  const valid = tag.attributes.filter(({ name, typed = '' }) => {
    const isRepeat = seen.has(name);
    seen.add(name);
    if (name.startsWith('{') || typed.startsWith('{')) {
      return refuse(
        `the prop ${quoted(name)} is an expression, and nothing here is run.`,
        'Write it as name="text".',
      );
    }
    if (!known.includes(name)) {
      const fix = known.length > 0 ? `Its props are ${known.join(', ')}.` : 'It takes no props.';
      return refuse(`the prop ${quoted(name)} is unknown.`, suggest(name, known, fix));
    }
    if (isRepeat) return refuse(`the prop "${name}" is given twice.`, 'Keep one of them.');
    if (!/^["']/.test(typed))
      return refuse(`the prop "${name}" has no quoted value.`, `Write ${name}="…" in straight quotes.`);
    const value = typed.slice(1, -1);
    const { oneOf, required } = rule.props[name] ?? {};
    if (required && value.trim() === '') return refuse(`the prop "${name}" is empty.`, 'Give it a value.');
    if (oneOf && !oneOf.includes(value)) {
      return refuse(
        `the prop "${name}" cannot be ${quoted(value)}.`,
        suggest(value, oneOf, `Use ${oneOf.join(', ')}.`),
      );
    }
    const problem = name === 'icon' ? iconProblem(value) : null;
    return problem ? refuse(problem.cause, problem.fix) : true;
  });
  for (const name of known) {
    if (rule.props[name]?.required && !seen.has(name))
      refuse(`the prop "${name}" is missing.`, `Add ${name}="…".`);
  }
  return valid;
}
