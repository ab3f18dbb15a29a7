import type { Document, LineCounter } from 'yaml';
import type { AnyObjectSchema } from 'yup';
import type { FileContext } from '../references';

/** What is known, and collected, while one file's YAML is matched to its schema. */
export interface Shaping extends FileContext {
  schema: AnyObjectSchema;
  document: Document;
  source: string;
  counter: LineCounter;
  /** The line of each value, by Yup's path to it. */
  keyLines: Map<string, number>;
  /** Paths already reported as being of the wrong shape. */
  refused: Set<string>;
}
