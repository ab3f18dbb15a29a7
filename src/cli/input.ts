import { decode } from '../text/decode';
import { readFile, UnreadableFile } from '../text/read-file';
import { Refusal } from './command';

const MAX_INPUT_BYTES = 8 * 1024 * 1024;

/** The text of a file that the user named. */
export async function readInput(file: string, maxBytes = MAX_INPUT_BYTES): Promise<string> {
  try {
    return decode(readFile(file, maxBytes));
  } catch (error) {
    throw error instanceof UnreadableFile ? new Refusal(error.message) : error;
  }
}
