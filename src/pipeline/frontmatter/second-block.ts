import { firstOf, type Edit } from '../../text/edit';
import { quoted } from '../diagnostic';
import { commentOutKey } from '../edits/keys';
import { asComments } from '../edits/yaml-blocks';
import { findFrontmatter } from '../file/split';
import type { FileContext } from '../references';
import { asksToHide, thenHide } from './hiding';
import { foldKey } from './yaml-lines';

const FACTS = /^(?:affected|advisory|timeline): *$/;
const TOP_KEY = /^([A-Za-z][\w-]*) *: *["']?(.*?)["']? *(?: #.*)?$/;
/** Lines of keys at the start of the text: between two rules, above one, or a lone `draft:` line. */
const BLOCK =
  /^\s*(?:-{3,} *\n+)?(?=[a-z][\w-]* *:)((?:(?:[a-z][\w-]* *:.*|[ \t#].*|- .*|)\n)+?)(?:-{3,}|\.\.\.) *(?:\n|$)|^\s*(draft *: *\w+) *(?:\n|$)/i;

/** A second frontmatter is text. That is an error where it would publish a draft, or drop an advisory's facts. */
export function checkSecondBlock(body: string, { place, report }: FileContext): void {
  const [whole = '', fenced, lone] = BLOCK.exec(body) ?? [];
  const keys = (fenced ?? lone ?? '').trimEnd().split('\n');
  const hiding = keys.find((line) => {
    const [, key, value = ''] = TOP_KEY.exec(line) ?? [];
    // Prose may open with "Private keys: …" or "Draft: RFC 9999", so the value must be one word.
    return key && /^[\w-]+$/.test(value) && asksToHide(key, value);
  });
  const culprit = hiding ?? keys.find((line) => FACTS.test(line));
  if (!culprit) return;

  const typedLines = whole.trimEnd().split('\n');
  /** Takes the block out of the text, and puts `added` at the end of the frontmatter. */
  const moveUp =
    (added: (head: string[], block: string[]) => string[]): Edit =>
    (lines) => {
      const { end } = findFrontmatter(lines);
      const block = lines
        .slice(end + 1, typedLines.length)
        .filter((line) => !/^(?:-{3,}|\.\.\.|)\s*$/.test(line));
      const head = lines.slice(0, end);
      return [
        ...head,
        ...added(head, block),
        ...lines.slice(end, end + 1),
        ...lines.slice(typedLines.length),
      ];
    };
  const keyOn = (line: string): string => TOP_KEY.exec(line)?.[1] ?? '';
  const withoutRepeats = (head: string[], block: string[]): string[] => {
    const taken = new Set([...head, hiding ?? ''].map((line) => foldKey(keyOn(line))));
    const isRepeat = (line: string): boolean => keyOn(line) !== '' && taken.has(foldKey(keyOn(line)));
    return block.reduceRight(
      (all, line, index) => (isRepeat(line) ? commentOutKey(keyOn(line))(all, index) : all),
      block,
    );
  };
  const edits = [moveUp(withoutRepeats), moveUp((_, block) => asComments(block))];
  report.error(
    typedLines.indexOf(culprit) + 1,
    `${quoted(culprit)} stands after the frontmatter, so it would ${hiding ? 'not hide the page' : 'be shown as text'}.`,
    'Move it up, between the first two lines of ---. If it is meant as text, put it in a code fence.',
    firstOf(...edits.map((edit) => (hiding ? thenHide(edit, place.route) : edit))),
  );
}
