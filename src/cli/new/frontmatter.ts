import { stringify } from 'yaml';

const PLAIN_BRACKETS = /^(?:[^[]|\[[\w .-]*\])*$/;

function withoutEmpty(_key: unknown, value: unknown): unknown {
  return value === '' || (Array.isArray(value) && value.length === 0) ? undefined : value;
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
