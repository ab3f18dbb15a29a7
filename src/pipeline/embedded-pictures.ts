import type { Element, Root } from 'hast';
import { createHash } from 'node:crypto';

// Google Docs exports each picture as a `data:` address, often of megabytes. It is set aside while the text
// is measured and parsed, and in the end is published as a file like any other picture.

/** Only the openings of a PNG, a JPEG, a GIF and a WebP count, since none of those can hold a script. */
const OPENING = String.raw`data:image/[\w.+-]{1,20};base64,(?:iVBORw0KGg|/9j/|R0lGOD|UklGR)`;
const EMBEDDED = new RegExp(`^${OPENING}`);
const IN_TEXT = new RegExp(String.raw`(?<=\]: ?<?|\]\(<?|src=["'])${OPENING}[\w+/=]*`, 'g');
const STAND_IN = /data:set-aside-[\da-f]{32}/g;

export const MAX_BYTES_WITH_PICTURES = 20 * 1024 ** 2;

/** The pictures that were set aside, by the short addresses that stand in for them. */
export type SetAside = Map<string, string>;

export function isEmbeddedPicture(address: string): boolean {
  return EMBEDDED.test(address);
}

export function setPicturesAside(bytes: Buffer, setAside: SetAside): Buffer {
  if (!bytes.includes(';base64,')) return bytes;
  const shortened = bytes.toString('latin1').replace(IN_TEXT, (address) => {
    const standIn = `data:set-aside-${createHash('md5').update(address).digest('hex')}`;
    setAside.set(standIn, address);
    return standIn;
  });
  return Buffer.from(shortened, 'latin1');
}

/** Replaces each stand-in with its picture's address: in attributes, and in code that only quotes such an address. */
export function putPicturesBack(parent: Root | Element, setAside?: SetAside): void {
  if (!setAside?.size) return;
  const restored = (text: string): string => text.replace(STAND_IN, (found) => setAside.get(found) ?? found);
  for (const node of parent.children) {
    if (node.type === 'text') node.value = restored(node.value);
    if (node.type !== 'element') continue;
    const { properties = {} } = node;
    for (const [name, value] of Object.entries(properties))
      if (typeof value === 'string') properties[name] = restored(value);
    putPicturesBack(node, setAside);
  }
}
