import fs from 'node:fs';
import type { Report } from '../diagnostic';
import { decode } from './decode';
import { MAX_BYTES, withinLimits } from './limits';
import { mendSpaces } from './spaces';

/** The one way in for a writer's file. Gives null, with the reason reported, for a file that is refused. */
export function readText(file: string, report: Report): string | null {
  let bytes: Buffer;
  try {
    const { size } = fs.statSync(file);
    if (size > MAX_BYTES) {
      const cause = `The file is ${Math.ceil(size / 1024)} KB, over the limit of ${MAX_BYTES / 1024} KB.`;
      report.error(1, cause, 'Split it, or move bulk data to a download in static/.');
      return null;
    }
    bytes = fs.readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    report.error(1, `The file cannot be read (${code}).`, 'Check its name and permissions.');
    return null;
  }
  const decoded = decode(bytes, report);
  const text = decoded && mendSpaces(decoded);
  return text !== null && withinLimits(text, report) ? text : null;
}
