import sharp from 'sharp';
import type { Site } from '../../site';
import type { Files } from '../files';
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
 * The optimised images of the site's pages. gatsby-plugin-sharp is not used: it would never make again an image
 * that was left out while its article was hidden.
 */
export async function pictureFiles({ documents }: Site): Promise<Files> {
  const files: Files = {};
  for (const { references, meta } of documents) {
    for (const { kind, target } of references) {
      if (kind !== 'image') continue;
      const { variants, social } = await describePicture(target);
      const isCover = meta?.kind === 'article' && meta.cover === target;
      for (const variant of isCover && social ? [...variants, social] : variants)
        files[variant.url] = () => render(variant);
    }
  }
  return files;
}
