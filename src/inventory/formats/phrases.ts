import type { Described } from '../inventory';
import type { FindMentions } from '../match/mentions';
import { versionsAfter } from './versions';

/** A known product in a line or a cell. */
export interface Phrase {
  label: string;
  /** Null when other words follow the name. */
  versions: string[] | null;
  before: string;
  /** As far as the next known product. */
  after: string;
  isSpelledOut: boolean;
}

const PROCESSOR = '(?:amd64|arm64|armhf|i[36]86|x86_64|aarch64|ppc64[el]*|s390x|noarch|all)';
/** What package managers join to a name: `vim:amd64`, `vim.x86_64`, `core:jar:2.1` and `vim/stable,now 9.0 amd64`. */
const QUALIFIER = new RegExp(
  `(?<=[\\w+])(?:[.:]${PROCESSOR}(?=\\s|$)|:(?:jar|war|pom|bundle)(?::[a-z][\\w-]*)?(?=:\\d)|/[\\w,.-]+(?= \\S+ ${PROCESSOR}\\b))`,
  'g',
);

export const withoutQualifiers = (text: string): string => text.replace(QUALIFIER, '');

/** Each known product in a text, with the versions that follow it. */
export function phrasesIn(text: string, findMentions: FindMentions): Phrase[] {
  const mentions = findMentions(text);
  return mentions.flatMap(({ name, start, end }, index) => {
    const next = mentions[index + 1];
    const after = text.slice(end, next?.start);
    const found = versionsAfter(after, name.isPackage);
    // In `python3.11  3.11.2-6` the first number is part of the package's name.
    const versions = found && found.length > 1 && /^\d/.test(after) ? found.slice(1) : found;
    // One product under two names, as in "Google Chrome  Google.Chrome  120.0", or "iPadOS/iOS 17.0".
    const isRepeated = next && [...name.exact, ...name.family].some((each) => next.name.exact.has(each));
    if (isRepeated && !versions?.length) return [];
    const { isSpelledOut } = name;
    return [{ label: text.slice(start, end), versions, before: text.slice(0, start), after, isSpelledOut }];
  });
}

export function withVersions(label: string, all: string[]): Described {
  const [version = '', ...others] = all.length > 1 ? new Set(all) : all;
  return { label, version, otherVersions: others.length > 0 ? others : undefined };
}

/** The first known product in a text that could not be read, wherever it stands: in an address, say. */
export function productNamedIn(text: string, findMentions: FindMentions): string | undefined {
  return [text, text.includes('://') ? text.replace(/[/#=@]|\.git\b/g, ' ') : '']
    .flatMap(findMentions)
    .find(({ name }) => name.isSpelledOut || /\d/.test(name.key))?.name.text;
}
