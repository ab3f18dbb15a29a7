import fs from 'node:fs';
import type { Report } from '../diagnostic';
import { MAX_BYTES_WITH_PICTURES, setPicturesAside, type SetAside } from '../embedded-pictures';
import { decode } from './decode';
import { MAX_BYTES, withinLimits } from './limits';
import { mendSpaces } from './spaces';

/** The one way in for a writer's file. Gives null, with the reason reported, for a file that is refused. */
export function readText(file: string, report: Report, setAside: SetAside = new Map()): string | null {
  let bytes: Buffer;
  try {
    const { size } = fs.statSync(file);
    const text = size <= MAX_BYTES_WITH_PICTURES && setPicturesAside(fs.readFileSync(file), setAside);
    if (!text || text.length > MAX_BYTES) {
      const cause = `The file is ${Math.ceil((text ? text.length : size) / 1024)} KB, over the limit of ${MAX_BYTES / 1024} KB.`;
      report.error(1, cause, 'Split it, or save its pictures and bulk data as files beside it.');
      return null;
    }
    bytes = text;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    report.error(1, `The file cannot be read (${code}).`, 'Check its name and permissions.');
    return null;
  }
  const decoded = decode(bytes, report);
  const text = decoded && mendSpaces(decoded);
  return text !== null && withinLimits(text, report) ? text : null;
}
