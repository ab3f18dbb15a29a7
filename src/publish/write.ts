import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import type { Files } from '../site/outputs/files';
import { NEXT_SITE } from '../site/public-folder';
import { isPreview } from '../site/publication';
import type { Site } from '../site/site';
import { withPolicies } from './security';

/** Each page gets its security policy on the way. */
export async function writeToNextSite(files: Files, { settings }: Site): Promise<void> {
  const write = async ([address, make]: [string, Files[string]]): Promise<void> => {
    const file = path.join(NEXT_SITE, address);
    const [content] = await Promise.all([make(), mkdir(path.dirname(file), { recursive: true })]);
    await writeFile(file, content);
  };
  await pMap(Object.entries(withPolicies(files, settings, isPreview())), write, { concurrency: 16 });
}
