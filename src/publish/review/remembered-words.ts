import fs from 'node:fs';
import { digestOf } from './format';
import { mainOf, mainWords, type Words } from './markup';

/** Gatsby empties this folder whenever the code that reads words changes. */
const FILE = '.cache/review-words.json';

/** Parsing every page would take a sixth of a rebuild, so the words of unchanged ones are kept between builds. */
export function rememberedWords(): { read: typeof mainWords; save(): void } {
  const earlier = fs.existsSync(FILE)
    ? (JSON.parse(fs.readFileSync(FILE, 'utf8')) as Record<string, Words>)
    : {};
  const used: Record<string, Words> = {};
  return {
    read(html, siteUrl) {
      const key = digestOf(siteUrl + mainOf(html));
      return (used[key] = earlier[key] ?? mainWords(html, siteUrl));
    },
    save() {
      // Renamed into place, so that an interrupted build leaves no half-written file.
      fs.writeFileSync(`${FILE}.new`, JSON.stringify(used));
      fs.renameSync(`${FILE}.new`, FILE);
    },
  };
}
