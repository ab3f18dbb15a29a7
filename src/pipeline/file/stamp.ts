import fs from 'node:fs';

/**
 * Text that changes whenever the file is written, replaced or removed. It uses the time of the last change and not
 * of modification, which a copy or an archive can set back.
 */
export function stampOf(file: string): string {
  if (!fs.existsSync(file)) return '';
  const { size, ino, ctimeMs } = fs.statSync(file);
  return `${size} ${ino} ${ctimeMs}`;
}
