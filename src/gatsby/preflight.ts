import type { GatsbyNode } from 'gatsby';
import fs from 'node:fs';
import { formatDiagnostic, isError } from '../pipeline/diagnostic';
import { inProject, projectFolders } from '../pipeline/folders';
import { checkSymbolicLinks } from '../site/checks/strays';
import { csafSigner } from '../site/outputs/feeds/signer';
import { cacheVersion } from './cache-version';
import { IS_LIVE } from './nodes';

export const onPreInit: GatsbyNode['onPreInit'] = async ({ reporter }) => {
  // Here Gatsby would overwrite public/ with an unfinished site, drafts and all.
  if (process.cwd() === inProject())
    reporter.panic('Gatsby must run in a folder of its own. Fix: Use `npm run build` or `npm start`.');

  // These two would crash Gatsby before the content check could run.
  const folders = projectFolders();
  if (!fs.existsSync(folders.content))
    reporter.panic(`There is no folder ${folders.content}. Fix: Correct CONTENT_DIR, or unset it.`);
  const loops = checkSymbolicLinks(folders).filter(isError);
  if (loops.length > 0) reporter.panic(loops.map(formatDiagnostic).join('\n'));

  // An unusable key is refused now, and not once the pages are made.
  if (!IS_LIVE) await csafSigner().catch((error: Error) => reporter.panic(error.message));

  // Gatsby drops its cache whenever the site's package.json changes. This is the one that scripts/local/gatsby.ts wrote.
  const site = JSON.parse(fs.readFileSync('package.json', 'utf8')) as object;
  fs.writeFileSync('package.json', JSON.stringify({ ...site, cacheVersion: cacheVersion() }));
};
