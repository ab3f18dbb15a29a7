import fs from 'node:fs';
import { isEmbeddedPicture } from '../../../pipeline/embedded-pictures';
import { stampOf } from '../../../pipeline/file/stamp';

/** What a reference's target holds. It is a file, or a picture that was embedded in the text. */
export function bytesOf(source: string): Buffer {
  return isEmbeddedPicture(source)
    ? Buffer.from(source.slice(source.indexOf(',') + 1), 'base64')
    : fs.readFileSync(source);
}

/** What sharp is given. From a file's path, an SVG can find the pictures that it refers to. */
export function inputOf(source: string): string | Buffer {
  return isEmbeddedPicture(source) ? bytesOf(source) : source;
}

/** Makes `read` run once for each state of a source, however many pages use it and however often they build. */
export function oncePerVersion<Result>(read: (source: string) => Result): (source: string) => Result {
  const known = new Map<string, { version: string; result: Result }>();
  return (source) => {
    const version = isEmbeddedPicture(source) ? '' : stampOf(source);
    const last = known.get(source);
    const result = last?.version === version ? last.result : read(source);
    known.set(source, { version, result });
    return result;
  };
}
