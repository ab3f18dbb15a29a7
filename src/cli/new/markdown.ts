/** GitHub's Markdown links these even when they are escaped, so they are shown as code. */
const ADDRESS = /((?:https?:\/\/|www\.|(?<![\w.+-])[\w.+-]+@)[^\s`[\]]*)/i;
const LONG_WORD = /\S{400}(?=\S)/gu;

/** One line of plain text, as Markdown that shows just that text. Only an over-long word gains spaces. */
export function asMarkdown(text: string): string {
  return text
    .replace(LONG_WORD, '$& ')
    .split(ADDRESS)
    .map((part, index) => (index % 2 ? `\`${part}\`` : part.replace(/[\\`*_[\]<{~|]|&(?=#?\w+;)/g, '\\$&')))
    .join('')
    .replace(/^[#>+=-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}
