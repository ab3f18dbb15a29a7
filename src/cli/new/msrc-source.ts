import { readMonth, readMonthName, type Month } from '../../formats/msrc/month';
import { quoted } from '../../pipeline/diagnostic';
import { isFile } from '../../pipeline/file/place';
import { Refusal } from '../command';
import { download } from '../download';
import { readInput } from '../input';

const MSRC_API = 'https://api.msrc.microsoft.com/cvrf/v3.0/cvrf';
const MAX_MEGABYTES = 32;

/** The month that was typed: from the file of that name, or else from Microsoft. */
export async function loadMonth(typed: string, file: string, seconds = 120): Promise<Month> {
  const name = isFile(file) ? null : readMonthName(typed);
  if (!name && !/[./\\]/.test(typed) && !isFile(file))
    throw new Refusal(`${quoted(typed)} is neither a month nor a file. Fix: Write a month like 2025-Oct.`);
  const text = name
    ? await download({
        address: `${(process.env.MSRC_API_URL || MSRC_API).replace(/\/+$/, '')}/${name.id}`,
        variable: 'MSRC_API_URL',
        notFound: `has no document for ${name.inWords}. Fix: Check the month, or wait until its updates are out.`,
        accept: 'application/xml',
        maxMegabytes: MAX_MEGABYTES,
        seconds,
      })
    : await readInput(file, MAX_MEGABYTES * 1024 ** 2);
  const month = readMonth(text);
  if ('refusal' in month) throw new Refusal(month.refusal);
  if (name && month.id !== name.id)
    throw new Refusal(`The answer is the document of ${month.inWords}. Fix: Check MSRC_API_URL.`);
  return month;
}
