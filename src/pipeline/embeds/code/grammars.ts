import type { LanguageFn } from 'lowlight';

/** The languages of detection rules, which highlight.js lacks. */

const NUMBER = { scope: 'number', match: /\b(?:0x[\da-fA-F]+|\d+(?:\.\d+)*(?:[KM]B|ms|[dhms])?)\b/ };
const quotedText = (quote: string): object => ({
  scope: 'string',
  begin: quote,
  end: `${quote}|$`,
  contains: [{ match: /\\./ }],
});

const yara: LanguageFn = (hljs) => ({
  aliases: ['yar', 'yara-x'],
  keywords: {
    keyword:
      'all and any ascii at base64 base64wide condition contains defined endswith for fullword global icontains ' +
      'iendswith iequals import in include istartswith matches meta nocase none not of or private rule ' +
      'startswith strings them wide xor',
    built_in: 'entrypoint filesize int8 int16 int32 int16be int32be uint8 uint16 uint32 uint16be uint32be',
    literal: 'true false',
  },
  contains: [
    hljs.C_LINE_COMMENT_MODE,
    hljs.C_BLOCK_COMMENT_MODE,
    quotedText('"'),
    { match: [/\brule/, /\s+/, /\w+/], scope: { 1: 'keyword', 3: 'title' } },
    { scope: 'string', begin: /(?<== {0,8})\{/, end: /\}/, contains: [hljs.C_LINE_COMMENT_MODE] },
    { scope: 'string', match: /\/(?:\\.|[^\\/\n])+\/[is]*/ },
    { scope: 'variable', match: /\$\w*\*?|[#@!][a-zA-Z_]\w*/ },
    NUMBER,
  ],
});

/** YAML, but for the small language of its `condition`. */
const sigma: LanguageFn = (hljs) => {
  const yaml = hljs.getLanguage('yaml')?.rawDefinition?.();
  const condition = {
    begin: /\bcondition:/,
    beginScope: 'attr',
    end: /$/,
    keywords: 'all and by count near not of or them',
    contains: [hljs.HASH_COMMENT_MODE, NUMBER],
  };
  const modified = {
    match: [/[\w.-]*/, /(?:\|\w+)+/, /:(?=\s)/],
    scope: { 1: 'attr', 2: 'keyword', 3: 'attr' },
  };
  return { case_insensitive: true, contains: [condition, modified, ...(yaml?.contains ?? [])] };
};

const suricata: LanguageFn = (hljs) => ({
  aliases: ['snort', 'rules'],
  contains: [
    hljs.COMMENT(/^[ \t]*#/, /$/),
    {
      match: [/^[ \t]*(?:alert|block|config|drop|log|pass|reject\w*|sdrop)/, /[ \t]+/, /[\w-]+/],
      scope: { 1: 'keyword', 3: 'type' },
    },
    quotedText('"'),
    { scope: 'variable', match: /\$\w+/ },
    { scope: 'keyword', match: /->|=>|<>|\bany\b/ },
    { scope: 'attr', match: /(?<=[(;][\s\\]{0,40})[a-z][\w.-]*(?=[:;])/ },
    NUMBER,
  ],
});

const kql: LanguageFn = (hljs) => ({
  aliases: ['kusto'],
  keywords: {
    $pattern: String.raw`[a-z][\w-]*`,
    keyword:
      'and as asc between by contains contains_cs datatable desc endswith has has_all has_any has_cs hasprefix ' +
      'hassuffix in kind let matches not on or print range regex search startswith step union with',
    literal: 'true false null',
  },
  contains: [
    hljs.C_LINE_COMMENT_MODE,
    { scope: 'string', match: /@"[^"\n]*"|@'[^'\n]*'/ },
    quotedText('"'),
    quotedText("'"),
    { match: [/\|/, /\s*/, /[a-z][\w-]*/], scope: { 3: 'keyword' } },
    { scope: 'built_in', match: /\b[a-z]\w*(?=\()/ },
    NUMBER,
  ],
});

export const GRAMMARS = { yara, sigma, suricata, kql };

/** Other names that writers use, by the grammar that serves them. */
export const ALIASES = {
  x86asm: [
    'asm',
    'assembly',
    'assembler',
    'nasm',
    'masm',
    'gas',
    'x86',
    'x64',
    'x86-64',
    'x86_64',
    'objdump',
  ],
  armasm: ['arm64', 'aarch64'],
  json: ['json5', 'jsonl', 'ndjson'],
  shell: ['shell-session', 'sh-session', 'terminal'],
  ini: ['conf', 'cfg', 'config', 'env', 'dotenv'],
  dos: ['batch'],
  markdown: ['mdx'],
  xml: ['vue', 'xaml'],
  plaintext: [
    'plain',
    'none',
    'nohighlight',
    'raw',
    'output',
    'log',
    'csv',
    'tsv',
    'hex',
    'hexdump',
    'mermaid',
  ],
};
