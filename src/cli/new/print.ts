/** Writes a draft's data and text so that none of it can be read as YAML or Markdown. */
import { stringify } from 'yaml';
import type { Roundup } from '../../formats/draft/roundup';
import { clip } from '../../formats/draft/text';
import type { Advisory } from '../../advisory/model';
import { printCells } from '../../versions/print';

/** The checker cannot read a cell that ends so, and calls no version safe while its product has such a row. */
const UNCONFIRMED = ' (unconfirmed)';
const MAX_WORDS = 600;

/** The model, under the keys that a writer would type. */
export function advisoryKeys(advisory: Advisory): object {
  const vulnerabilities = advisory.vulnerabilities.map(
    ({ id, cve, aliases, title, cwe, rating, severity, ...rest }) => ({
      id: id === cve ? null : id,
      cve,
      aliases,
      title,
      cwe,
      cvss: rating?.vector,
      severity: rating ? null : severity,
      ...rest,
      ransomware: rest.ransomware || null,
    }),
  );
  return { ...advisory, foundByUs: advisory.foundByUs || null, vulnerabilities };
}

export function rowKeys({
  device,
  purl,
  flaws,
  condition,
  versions,
}: Roundup['products'][number][number]): object {
  const cells =
    typeof versions === 'string'
      ? { affected: clip(versions, MAX_WORDS) + UNCONFIRMED }
      : printCells(versions);
  return { device, purl, for: flaws, when: condition, ...cells };
}

const PLAIN_BRACKETS = /^(?:[^[]|\[[\w .-]*\])*$/;

export function withoutEmpty(_key: unknown, value: unknown): unknown {
  return value === '' || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** Every value is quoted and on one line, so none can be read as YAML. Empty ones are left out. */
export function frontmatter(data: object): string {
  const yaml = stringify(data, withoutEmpty, {
    defaultKeyType: 'PLAIN',
    defaultStringType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
    lineWidth: 0,
  });
  // The limit on nesting counts open brackets in the whole file, quoted or not.
  const lines = yaml
    .split('\n')
    .map((line) => (PLAIN_BRACKETS.test(line) ? line : line.replaceAll('[', '\\u005b')));
  return `---\n${lines.join('\n')}---\n`;
}

/** Shown as code: addresses, which Markdown links even when they are escaped, and paths with backslashes. */
const CODE = /((?:https?:\/\/|www\.|(?<![\w.+-])[\w.+-]+@)[^\s`[\]]*|(?<!\S)[^\s`\\]*\\[^\s`]*(?!\S))/i;
const LONG_WORD = /\S{400}(?=\S)/gu;

/** One line of plain text, as Markdown that shows just that text. Only an over-long word gains spaces. */
export function asMarkdown(text: string): string {
  return text
    .replace(LONG_WORD, '$& ')
    .split(CODE)
    .map((part, index) => (index % 2 ? `\`${part}\`` : part.replace(/[\\`*_[\]<{~|$]|&(?=#?\w+;)/g, '\\$&')))
    .join('')
    .replace(/^[#>+=:-]/, '\\$&')
    .replace(/^(\d+)([.)])(?!\S)/, '$1\\$2');
}
