import netlifyAdapter from 'gatsby-adapter-netlify';
import fs from 'node:fs';
import path from 'node:path';
import { BUILD_FOLDER, NEXT_SITE } from '../src/site/public-folder';
import { runGatsby, takeFolder } from './local/gatsby';
import { isFinishing, main } from './local/processes';

/** Netlify's store for folders between deploys. Elsewhere it does nothing, unless NETLIFY_LOCAL is set. */
const deployCache = netlifyAdapter().cache;
const cached = {
  directories: [path.relative('.', BUILD_FOLDER)],
  reporter: { info: console.log, verbose(): void {} } as never,
};

/** Exists while Gatsby runs. One that was stopped leaves pages that its cache does not know of, and would keep. */
const RUNNING = `${BUILD_FOLDER}.running`;

/** What public/ held before the last build. The next build deletes it, while it waits for Gatsby. */
const OLD_SITE = `${BUILD_FOLDER}.old-site`;

const GATSBY_SETTINGS = {
  NODE_ENV: 'production',
  // glibc otherwise keeps a pool of freed memory for each thread.
  MALLOC_ARENA_MAX: '2',
};

/** No system call that Node offers swaps two folders, so for an instant there is none. There is never half of one. */
function replacePublic(): void {
  if (fs.existsSync('public')) fs.renameSync('public', OLD_SITE);
  fs.renameSync(NEXT_SITE, 'public');
}

main(async () => {
  await takeFolder(BUILD_FOLDER, 'npm run build');
  fs.rmSync(fs.existsSync(RUNNING) ? BUILD_FOLDER : NEXT_SITE, { recursive: true, force: true });
  await deployCache?.restore(cached);

  fs.writeFileSync(RUNNING, '');
  const [code] = await Promise.all([
    runGatsby(BUILD_FOLDER, ['build', ...process.argv.slice(2)], { ...process.env, ...GATSBY_SETTINGS }),
    fs.promises.rm(OLD_SITE, { recursive: true, force: true }),
  ]);
  if (isFinishing()) return 1;
  fs.rmSync(RUNNING);
  if (code !== 0) return 1;

  replacePublic();
  await deployCache?.store(cached);
  return 0;
});
