import { blockAround, bracesAround, COLON, endOfItems, inserted, NOT_IN_COMMENT } from './yaml-text';

/** A day may be typed as "March 3, 2030", so a comma before a year does not end the value. */
const VALUE = String.raw`(?:[^\r\n"'#,}]|,(?= *\d{4}))*?(?=[^\S\r\n]*(?:[\r\n"'#}]|,(?! *\d{4})|$))`;

/** The frontmatter with one key of one flaw set, in place if it is there and as the flaw's last key if not. */
export function withFlawKey(yaml: string, cve: string, key: string, value: string): string {
  const id = cve.replaceAll('-', '\\W');
  const under = (name: string): RegExpExecArray[] => {
    const pair = String.raw`(?<![\w-])${name}${COLON}\s*["']?\s*${id}(?!\d)["']?${NOT_IN_COMMENT}`;
    return [...yaml.matchAll(new RegExp(pair, 'gi'))];
  };
  const [found] = [...under('cve'), ...under('id').reverse()];
  if (!found) return yaml;
  const isInBraces = /^\s*[,}]/.test(yaml.slice(found.index + found[0].length));
  const block = blockAround(yaml, found.index);
  const [start, end] = isInBraces ? bracesAround(yaml, found.index) : block.extent;

  // `kevAdded` may be typed as `KEV_Added`.
  const name = key.replace(/[A-Z]/g, '[ _-]?$&');
  const before = String.raw`(?:^|[\r\n{,])[\s-]*["']?${name}${COLON}${NOT_IN_COMMENT}`;
  const typed = new RegExp(String.raw`(${before})([^\S\r\n]*["']|\s*(?=\d)|[^\S\r\n]?)${VALUE}`, 'i');
  const own = yaml.slice(start, end);
  if (typed.test(own)) {
    const edited = own.replace(typed, (_, head: string, gap: string) => head + (gap || ' ') + value);
    return yaml.slice(0, start) + edited + yaml.slice(end);
  }
  return isInBraces
    ? inserted(yaml, endOfItems(yaml, end), `, ${key}: ${value}`)
    : inserted(yaml, end, `${block.newLine}${key}: ${value}`);
}
