import { changeLine, type Edit } from '../../text/edit';

/** Release 1 showed every other name as typed. */
const COMPONENTS_OF_RELEASE_1 = new Set(
  (
    'Callout Button Figure Company Steps Checklist Faq Question AffectedTable Timeline Section Features Feature ' +
    'Finding Standards CallToAction Counters ServiceList LatestArticles'
  ).split(' '),
);

/** For a mistake in a tag that an earlier release took for text: a backslash makes it text again. */
export function escapeNewerTag(name: string): Edit | undefined {
  if (COMPONENTS_OF_RELEASE_1.has(name)) return undefined;
  const codeOrTag = new RegExp(String.raw`(\x60+).*?\1|\\.|(</?${name}\b)`, 'g');
  return changeLine((line) => line.replace(codeOrTag, (all, _, tag?: string) => (tag ? `\\${all}` : all)));
}

/** Markup that release 1 did not read, with the escape that brings back its reading. Each can part two tags. */
const NEWER_MARKUP: [RegExp, string][] = [
  // A bullet, number or heading mark before a no-break space.
  [/^( *\d*)([-+*#.)])(?=#*[\u00a0\u2000-\u200b\u202f\u205f\u2060\u3000])/, '$1\\$2'],
  // `>= 2.0`, which opened a quotation.
  [/^( *(?:[-+*] +)?)>(?==| *v?\d)/, '$1> \\>'],
  // A formula round a tag, and a `:::` callout across one.
  [/^( *)(\$\$|:::)/, '$1\\$2'],
  [/(?<!\\)()(\$)(?=[^$]*<\/?[A-Z][^$]*\$)/, '$1\\$2'],
];

function paragraphAround(lines: string[], index: number): (at: number) => boolean {
  const above = lines.findLastIndex((line, at) => at < index && line.trim() === '');
  const below = lines.findIndex((line, at) => at > index && line.trim() === '');
  return (at) => at > above && (below === -1 || at < below);
}

/** For a tag that has lost its partner, though the file has one. */
export function reuniteTags(name: string, isClosing: boolean): Edit {
  const reunite: Edit = (lines, index) => {
    const partner = isClosing
      ? lines.findLastIndex((line, at) => at <= index && line.includes(`<${name}`))
      : lines.findIndex((line, at) => at >= index && line.includes(`</${name}>`));
    if (partner === -1) return lines;
    const paragraphs = [index, partner].map((at) => paragraphAround(lines, at));
    const escaped = (line: string): string =>
      NEWER_MARKUP.reduce((text, [markup, escape]) => text.replace(markup, escape), line);
    return lines.map((line, at) => (paragraphs.some((holds) => holds(at)) ? escaped(line) : line));
  };
  return escapeNewerTag(name) ?? reunite;
}
