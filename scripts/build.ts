import netlifyAdapter from 'gatsby-adapter-netlify';
import fs from 'node:fs';
import path from 'node:path';
import { csafSigner } from '../src/site/outputs/feeds/signer';
import { BUILD_FOLDER, OLD_SITE } from '../src/site/public-folder';
import { runGatsby, takeFolder } from './local/gatsby';
import { isFinishing, main } from './local/processes';
import { unusableFolders } from './unusable-folders';

/** Netlify's store for folders between deploys. Elsewhere it does nothing, unless NETLIFY_LOCAL is set. */
const deployCache = netlifyAdapter().cache;
const cached = {
  directories: [path.relative('.', BUILD_FOLDER)],
  reporter: { info: console.log, verbose(): void {} } as never,
};

/** Exists while Gatsby runs. One that was stopped leaves pages that its cache does not know of, and would keep. */
const RUNNING = `${BUILD_FOLDER}.running`;

const GATSBY_SETTINGS = {
  NODE_ENV: 'production',
  // Queries then run in Gatsby's own process. A worker for them takes longer to start than they take to run.
  GATSBY_CPU_COUNT: process.env.GATSBY_CPU_COUNT ?? '1',
  // glibc otherwise keeps a pool of freed memory for each thread.
  MALLOC_ARENA_MAX: '2',
};

main(async () => {
  const refusal = unusableFolders();
  if (refusal) throw new Error(refusal);
  // An unusable key is refused now, and not once the pages are made.
  await csafSigner();
  await takeFolder(BUILD_FOLDER, 'npm run build');
  if (fs.existsSync(RUNNING)) fs.rmSync(BUILD_FOLDER, { recursive: true, force: true });
  await deployCache?.restore(cached);

  fs.writeFileSync(RUNNING, '');
  const gatsby = runGatsby(BUILD_FOLDER, ['build', ...process.argv.slice(2)], {
    ...process.env,
    ...GATSBY_SETTINGS,
  });
  // These two take a second or two each, which passes while Gatsby starts.
  const removal = fs.promises.rm(OLD_SITE, { recursive: true, force: true });
  const [code, { publishSite }] = await Promise.all([gatsby, import('../src/publish'), removal]);
  if (isFinishing()) return 1;
  fs.rmSync(RUNNING);
  if (code !== 0) return 1;

  await publishSite();
  await deployCache?.store(cached);
  return 0;
});
