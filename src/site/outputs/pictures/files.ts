import sharp from 'sharp';
import type { Site } from '../../site';
import { recoloured } from '../brand/illustrations';
import type { Files } from '../files';
import { describePicture, QUALITY, type Variant } from './describe';
import { inputOf } from './source';

async function render({ source, url, width }: Variant): Promise<Buffer> {
  const isSocial = url.endsWith('.jpg');
  const image = sharp((await recoloured(source)) ?? inputOf(source), {
    animated: !isSocial,
    failOn: 'none',
  }).autoOrient();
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
      const { variants, full, social } = await describePicture(target);
      const isCover = meta?.kind === 'article' && meta.cover === target;
      // Only a picture in the text opens at full size.
      const isInText =
        references.filter((other) => other.target === target).length >
        Object.values(meta ?? {}).filter((value) => value === target).length;
      for (const variant of [...variants, isCover && social, isInText && full])
        if (variant) files[variant.url] = () => render(variant);
    }
  }
  return files;
}
