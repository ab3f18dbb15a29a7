/** Text that is shown as typed here, though its writer expected something else. */
interface ForeignSyntax {
  pattern: RegExp;
  /** Completes "… is". */
  is: string;
  fix: string;
}

const syntax = (pattern: RegExp, is: string, fix: string): ForeignSyntax => ({ pattern, is, fix });

const AS_NOTE = 'Readers will see it. Write a private note as <!-- … -->, or remove it.';
const AS_TABLE = 'Write the rows as | a | b |, with | --- | --- | under the first and as many cells in both.';
const AS_CALLOUT = 'Write > [!NOTE], and start each line of its text with ">".';
const AS_PICTURE = 'Write ![what it shows](./name.png).';
const AS_LINK = 'Write [text](address).';
const AS_HEADING = 'Start the line with ## and a space.';
const AS_FENCE = 'Put the code between lines of three backticks.';
const AS_MARKDOWN =
  'Write it in Markdown or with a component, or put it in backticks if it is meant as text.';
const REMOVE = 'Remove it.';

/** These may be ordinary text. The surer forms of a note are errors: see private-notes.ts. */
const NOTES = [
  syntax(
    /%%(?<=\S +%%)(?<!%%[^]{1,5000}%%)(?=\s|\p{L}{2})(?![^]{0,5000}?%%)/gmu,
    'the start of an Obsidian comment',
    AS_NOTE,
  ),
];

const TABLES = [
  syntax(/^[ >]*\+[-=:]{2,}[-=:+]*\+ *(?:\n[ >]*[|+].*)*/gm, 'a grid table', AS_TABLE),
  syntax(/^ *-{2,}(?: +-{2,})+ *$/gm, 'the rule of a Pandoc table', AS_TABLE),
  syntax(/^\|\|.+\|\| *(?:\n\|.*)*/gm, 'a Jira table', AS_TABLE),
  syntax(
    /^[ >]*\|(?!\|).*\| *(?:\n[ >]*\|.*)+|^[ >]*\|? *:?[-–—]+:? *\|[-–—|: ]{3,}$/gm,
    'not a whole table',
    AS_TABLE,
  ),
  syntax(
    /^(?:(?![-+*•·]|\w{1,3}[.)]\t|o\t)\S[^\t\n]*\t[^\t\n].*(?:\n|$)){2,}/gm,
    'a table made with tabs',
    AS_TABLE,
  ),
];

const LINKS_AND_PICTURES = [
  syntax(/!\[\[[^[\]\n]+\]\]/g, 'an Obsidian embed', AS_PICTURE),
  syntax(
    /(?<![\w!\]])\[\[(?!Prototype\]|TOC\])[\p{L}\d#](?=[^[\]\n]*\p{L})[^[\]\n$]*\]\](?!\])/gu,
    'a wiki link',
    AS_LINK,
  ),
  syntax(
    /!\[[^[\]\n]*\]\([^()\n]* =\d*x\d*\)/g,
    'a picture with a size',
    'Write <img src="…" alt="…" width="…">.',
  ),
  syntax(
    /(?:!|(?<![\w\]]))\[[^[\]\n]*\]\((?![^\n]{0,300} =\d*x\d*\))(?:[^()\n]|\([^()\n]*\)){0,300}[./](?:[^()\n]){0,300}\)/g,
    'not a link or picture',
    'Put an address that has spaces between < and >, and a title in straight quotes.',
  ),
  syntax(
    /!\[[^[\]\n]*\] ?\[[^[\]\n]+\]|\[\^\d+\](?!:)/g,
    'a reference with no definition',
    'Add a line that starts with its [name]: and defines it.',
  ),
  syntax(
    /\[[^[\]\n]+\|https?:[^[\]\n]+\]|<(?:https?|mailto):[^\s|<>]+\|[^<>\n]+>/g,
    'a Jira or Slack link',
    AS_LINK,
  ),
  syntax(/\([^()\n]+\)\[https?:[^[\]\n]+\]|\[url=[^[\]\n]+\]/g, 'not a Markdown link', AS_LINK),
  syntax(
    /(?<!\S)![\w.-]+\.(?:png|jpe?g|gif)(?:\|[^!\n]*)?!|^image::\S+\[.*/gim,
    'a Jira or AsciiDoc picture',
    AS_PICTURE,
  ),
  syntax(
    /<[@#][UWC][A-Z\d]{6,}[^<>\n]*>|\[~(?:accountid:)?[\w.:-]+\]/g,
    'a Slack or Jira mention',
    'Write the name.',
  ),
  syntax(
    /(?<!\S)\[-?@[a-z][\w:-]*\d{2}[^[\]\n]*\]|(?<=[\p{L}.,])\^\[\p{L}+ [^[\]\n]+\]/giu,
    'a Pandoc citation or note',
    'Write [^1] here, and [^1]: with its text below.',
  ),
  syntax(
    /【[^【】\n]*†[^【】\n]*】|:contentReference\[|\[cite(?:_start|: [\d, ]+)\]|\ue200cite/g,
    "a chatbot's citation mark",
    'Link to the source, or remove it.',
  ),
];

const BLOCKS = [
  syntax(
    /^ *(?:!!!|\?\?\?\+?) +[a-z]+(?: .*)?$|^\.\. [a-z-]+::.*|^\{(?:info|note|tip|warning|panel)(?::.*)?\}/gm,
    "another tool's callout",
    AS_CALLOUT,
  ),
  syntax(
    /\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]/gi,
    'an alert that does not start a quotation',
    AS_CALLOUT,
  ),
  syntax(/^h[1-6]\. .*|^={2,6} [^"\n=].*|^#{2,6}\p{L}.*/gmu, 'not a Markdown heading', AS_HEADING),
  syntax(
    /^\{(?:code|noformat)\}|\{(?:code:[^{}\n]+|noformat)\}|^\[source,.*\]$/gm,
    'a Jira or AsciiDoc code block',
    AS_FENCE,
  ),
  syntax(
    /^(?:[ \t]*(?:[•◦▪▫‣●○■·➢]|[\uf0a7\uf0b7\uf0d8]|o(?=\t))\s.*(?:\n|$))+/gm,
    "a word processor's bullet",
    'Start each item with "- ".',
  ),
  syntax(
    /^(?:\[{1,2}_?TOC_?\]{1,2}|\{toc(?::.*)?\}) *$/gim,
    'a marker for a table of contents',
    'Remove it: articles get one by themselves.',
  ),
  syntax(/^=== ".*|^-+8<-+.*|^\*\[[^\]\n]+\]: .*|^\/{3} [a-z]+.*/gm, 'MkDocs syntax', AS_MARKDOWN),
  syntax(
    /^: +\S.*/gm,
    'a Pandoc definition or caption',
    'Write it as a paragraph, or use <dl>, <dt> and <dd>.',
  ),
  syntax(
    /^import .* from ['"]@(?:theme|site|docusaurus|astrojs)\/.*/gm,
    "another site's import",
    'Remove it: components need no import.',
  ),
  syntax(
    /^(?:<{7}|>{7}) .*/gm,
    'a merge conflict marker',
    'Keep one side of the conflict, and remove the markers.',
  ),
  syntax(
    /^\$\$ *$/gm,
    'a formula that is not closed',
    'End it with a line of $$, with no blank line inside.',
  ),
];

const INLINE = [
  syntax(/\{\{[<%] *[a-z][\w-]+[^\n]{0,300}?[>%]\}\}/g, 'a Hugo shortcode', AS_MARKDOWN),
  syntax(
    /\{%-? *(?:highlight|raw|include|include_relative|link|post_url|gist|hint|tabs?|embed|code|youtube|figure|capture|assign)\b[^\n]{0,300}?%\}|\{\{-? *(?:site|page)\.[^{}\n]+\}\}|\{\{[^{}\n]+\| *(?:relative|absolute)_url *\}\}/g,
    'a Jekyll or GitBook tag',
    AS_MARKDOWN,
  ),
  syntax(
    /\{:(?! ?#[^\s{}]+ ?\}(?<=^#.*)) *(?:[.#][a-z]|toc\b|no_toc|[a-z]+=)[^{}\n]{0,200}\}|\{(?<=(?:[\]\0]|^#.{1,200} )\{) *(?:\.[a-z]|#[\w-]+ [^}]|width=|height=|target=|=html)[^{}\n]*(?:\n[^{}\n]+)?\}/gm,
    'a list of attributes',
    'Remove it. Only {#id} at the end of a heading is read.',
  ),
  syntax(
    /\{color(?::[#\w]+)\}|^\{quote\}|^bq\. |\{(?:expand|status|anchor):[^{}\n]*\}|<(?:ac|ri):[a-z-]+/gm,
    'Jira or Confluence markup',
    AS_MARKDOWN,
  ),
  syntax(
    /<o:p>|<(?:span|p|div|h\d) [^<>\n]*style="[^"<>\n]*(?:color|font|mso-|text-align)[^<>\n]*>|<font [^<>\n]+>|<center>(?=[^]{1,500}<\/center>)|<img (?![^<>\n]* on)[^<>\n]* (?:style|data-[\w-]+|srcset)=[^<>\n]*>/gi,
    'HTML with styles',
    AS_MARKDOWN,
  ),
  syntax(
    /\[(b|i|code|quote|img)\].{1,500}?\[\/\1\]|^:{1,2}[a-z]+(?:\[.*\]|\{.*\})$/gm,
    "another tool's markup",
    AS_MARKDOWN,
  ),
  syntax(/(?<![^\s(])==(?![\s=])[^=\n]{1,300}(?<!\s)==(?![\w=])/g, 'a highlight', 'Write <mark>…</mark>.'),
  syntax(
    /(?<=\w)(?:\^[\w+-]{1,6}\^(?![\w^])|(?<=[A-Z])~\d~(?=[A-Z\s]))/g,
    'a Pandoc superscript or subscript',
    'Write <sup>…</sup> or <sub>…</sub>.',
  ),
  syntax(/(?<!\S)\+\+[a-z]+(?:\+\w+)+\+\+/g, 'a MkDocs key', 'Write <kbd>…</kbd>.'),
  syntax(
    /(?<!\S):(?:[a-z]+(?:[_-][a-z]+)+|warning|x|bulb|fire|lock|rocket|tada|smile|bug|memo|shield|eyes|\+1):(?![\w:])/g,
    'the name of an emoji',
    'Type the character itself, or remove it.',
  ),
  syntax(/(?<=[.!?] )\^[a-z\d-]{4,}$/gm, 'an Obsidian block id', REMOVE),
  syntax(
    /(?<![\w*/])\*\*(?: ?\p{Lu}[^*\n]{0,200}\*\*|\p{L}[^*\n]{0,200} \*\*(?!\w))/gu,
    'bold that Markdown does not read',
    'Put no space just inside the **, and one outside them.',
  ),
  syntax(
    /[\u202d\u202e]/g,
    'a character that reverses the text after it',
    'Write its name in its place, such as U+202E.',
  ),
];

export const FOREIGN_SYNTAX = [...NOTES, ...TABLES, ...LINKS_AND_PICTURES, ...BLOCKS, ...INLINE];
