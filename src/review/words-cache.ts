import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { BUILD_FOLDER } from '../site/public-folder';
import { digestOf } from './format';
import { mainOf, mainWords, type Words } from './markup';

/** Gatsby empties this folder whenever the code that reads words changes. */
const WORDS_CACHE = path.join(BUILD_FOLDER, '.cache/review-words.json');

/** Parsing every page would take a sixth of a rebuild, so the words of unchanged ones are kept between builds. */
export function cachedWords(): { read: typeof mainWords; save(): void } {
  const earlier = fs.existsSync(WORDS_CACHE)
    ? (JSON.parse(fs.readFileSync(WORDS_CACHE, 'utf8')) as Record<string, Words>)
    : {};
  const used: Record<string, Words> = {};
  return {
    read(html, siteUrl) {
      const key = digestOf(siteUrl + mainOf(html));
      return (used[key] = earlier[key] ?? mainWords(html, siteUrl));
    },
    save: () => writeFileAtomic.sync(WORDS_CACHE, JSON.stringify(used)),
  };
}
