import { escapeRegExp } from 'es-toolkit';
import type { Edit } from '../../text/edit';
import { findFrontmatter } from '../file/split';
import { asComments } from './yaml-blocks';

/** Migration hides a page whose writer asked for that, so links to it must go. Their text stays. */
export function unlink(address: string): Edit {
  const typed = escapeRegExp(address);
  const inText = new RegExp(
    String.raw`\[([^\[\]]*)\]\(<?${typed}>?(?: +"[^"]*")?\)|<(a|Button) [^>]*href=["']${typed}["'][^>]*>(.*?)</\2>`,
  );
  const onItsOwnLine = new RegExp(String.raw`^\s*(?:-|[\w-]+:) *\[?["']?${typed}["']?\]?\s*$`);
  return (lines, index) => {
    const { end } = findFrontmatter(lines);
    const line = lines[index] ?? '';
    if (index > end) return lines.with(index, line.replace(inText, '$1$3'));
    if (onItsOwnLine.test(line)) return lines.toSpliced(index, 1, ...asComments([line]));
    return lines.with(
      index,
      line.replace(new RegExp(`, *["']?${typed}["']?(?= *(?:[,\\]]|$))|["']?${typed}["']? *, *`), ''),
    );
  };
}
