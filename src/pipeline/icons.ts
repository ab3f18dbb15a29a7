import fs from 'node:fs';
import path from 'node:path';
import { quoted, type Problem } from './diagnostic';
import { suggest } from './suggest';

const folder = path.join(path.dirname(require.resolve('lucide-static/package.json')), 'icons');

function fileOf(name: string): string {
  return path.join(folder, `${name}.svg`);
}

export function iconProblem(name: string): Problem | null {
  if (/^[a-z\d-]+$/.test(name) && fs.existsSync(fileOf(name))) return null;
  const names = fs.readdirSync(folder).map((file) => path.parse(file).name);
  return { cause: `There is no icon ${quoted(name)}.`, fix: suggest(name, names, 'See lucide.dev/icons.') };
}

/** The shapes of a Lucide icon, as SVG markup. Only the icons that a page uses reach the browser. */
export function iconShapes(name: string): string {
  const svg = fs.readFileSync(fileOf(name), 'utf8');
  return (/<svg[^>]*>(.*)<\/svg>/s.exec(svg)?.[1] ?? '').replace(/\s*\n\s*/g, '');
}
