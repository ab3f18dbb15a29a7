import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import type { Outline } from '../../../pipeline/document';
import { writeOutput } from '../../public-folder';
import { describePicture, QUALITY, type Variant } from './describe';

function render({ source, url, width }: Variant): Promise<Buffer> {
  const isSocial = url.endsWith('.jpg');
  const image = sharp(source, { animated: !isSocial, failOn: 'none' }).autoOrient();
  if (!isSocial) return image.resize({ width }).webp({ quality: QUALITY, smartSubsample: true }).toBuffer();
  return image
    .resize({ width, height: width, fit: 'inside' })
    .flatten({ background: '#fff' })
    .jpeg({ quality: QUALITY })
    .toBuffer();
}

/**
 * Makes the optimised images of the given pages, and returns their paths under public/. A name holds its
 * source's digest, so a file that exists is current. gatsby-plugin-sharp is not used: it would never
 * make again an image that was pruned while its article was hidden.
 */
export async function writePictures(outlines: Outline[]): Promise<string[]> {
  const wanted = new Map<string, Variant>();
  for (const { references, meta } of outlines) {
    for (const { kind, target } of references) {
      if (kind !== 'image') continue;
      const { variants, social } = await describePicture(target);
      const isCover = meta?.kind === 'article' && meta.cover === target;
      for (const variant of isCover && social ? [...variants, social] : variants)
        wanted.set(variant.url.slice(1), variant);
    }
  }
  const absent = [...wanted].filter(([name]) => !fs.existsSync(path.join('public', name)));
  const work = async (): Promise<void> => {
    for (let next = absent.pop(); next; next = absent.pop()) writeOutput(next[0], await render(next[1]));
  };
  await Promise.all([work(), work()]);
  return [...wanted.keys()];
}
