/** What stands after a fence's opening backticks. */
export interface FenceInfo {
  language: string;
  title: string;
  /** The first and last line of each marked run, counted from 1. */
  marked: [number, number][];
  /** Whatever was none of those. */
  unread: string[];
}

const VALUE = String.raw`"[^"]*"|'[^']*'|“[^”]*”|\{[^{}]*\}|\[[^[\]]*\]`;
const PART = new RegExp(String.raw`([\w-]+)=(${VALUE}|\d[\d,-]*|[^\s,{}]+)|${VALUE}|[^\s,]+`, 'g');
const TITLE_KEY = /^(?:title|file(?:name)?|name|path|caption)$/i;
const MARK_KEY = /^(?:h(?:l|ighlight)(?:[_-]?lines)?|mark|lines|emphasize-lines)$/i;
const LINE_NUMBERS = /^[{["']+\s*\d[\d\s,"'-]*[}\]"']$|^\d[\d,-]*$/;
const FILE_NAME = /^[^\s{}"']*(?:\w\.[a-z]\w*|\w[/\\][\w.-]+)$/i;

const unwrap = (value: string): string =>
  value.replace(new RegExp(`^(?:${VALUE})$`), (all) => all.slice(1, -1));

function lineRuns(value: string): [number, number][] {
  return [...value.matchAll(/(\d+)(?:\s*-\s*(\d+))?/g)].map(([, first, last = first]) => [
    Number(first),
    Number(last),
  ]);
}

function readOptions(text: string, info: FenceInfo): void {
  for (const [part, key, value = ''] of text.matchAll(PART)) {
    if (key ? MARK_KEY.test(key) && LINE_NUMBERS.test(value) : /^[{[]/.test(part) && LINE_NUMBERS.test(part))
      info.marked.push(...lineRuns(key ? value : part));
    else if (key && TITLE_KEY.test(key) && !info.title) info.title = unwrap(value);
    // Pandoc and Hugo put all of these in one pair of braces.
    else if (/^\{.*\}$/.test(part)) readOptions(unwrap(part), info);
    else if (/^\.\w+$/.test(part) && !info.language) info.language = part.slice(1).toLowerCase();
    else if (!key && !info.title && (part.startsWith('[') || FILE_NAME.test(unwrap(part))))
      info.title = unwrap(part);
    else info.unread.push(part);
  }
}

/** Reads the spellings of Docusaurus, MkDocs, Hugo, VitePress, Gatsby and Qiita alike. */
export function readFenceInfo(typed: string): FenceInfo {
  const [lead = '', language = '', name = ''] =
    /^([\w+#-]+)(?::(?:title=)?("[^"]*"|[^\s{]+))?(?=[\s{[,]|$)/.exec(typed) ?? [];
  const info: FenceInfo = { language: language.toLowerCase(), title: unwrap(name), marked: [], unread: [] };
  readOptions(typed.slice(lead.length), info);
  return info;
}
