import { execaNode } from 'execa';
import netlifyAdapter from 'gatsby-adapter-netlify';
import fs from 'node:fs';
import { csafSigner } from '../src/site/outputs/feeds/signer';
import { NO_TELEMETRY } from './telemetry';
import { unusableFolders } from './unusable-folders';

/** Gatsby can write only to public/. Between builds its output waits here, so that public/ is the finished site. */
const GATSBY_OUTPUT = '.cache/gatsby-output';
/** The last finished site waits here while Gatsby runs, and comes back if the build fails. */
const LAST_SITE = 'public.last';

/** Netlify's store for folders between deploys. Elsewhere it does nothing, unless NETLIFY_LOCAL is set. */
const deployCache = netlifyAdapter().cache;
const cached = { directories: ['.cache'], reporter: { info: console.log, verbose(): void {} } as never };

function replaceFolder(target: string, source: string): void {
  fs.rmSync(target, { recursive: true, force: true });
  if (fs.existsSync(source)) fs.renameSync(source, target);
}

async function runGatsby(): Promise<boolean> {
  const { failed } = await execaNode(require.resolve('gatsby/cli.js'), ['build', ...process.argv.slice(2)], {
    stdio: 'inherit',
    nodeOptions: [],
    reject: false,
    env: {
      ...NO_TELEMETRY,
      NODE_ENV: 'production',
      // Queries then run in Gatsby's own process. A worker for them takes longer to start than they take to run.
      GATSBY_CPU_COUNT: process.env.GATSBY_CPU_COUNT ?? '1',
      // glibc otherwise keeps a pool of freed memory for each thread.
      MALLOC_ARENA_MAX: '2',
    },
  });
  return !failed;
}

async function build(): Promise<number> {
  const refusal =
    unusableFolders() ||
    (await csafSigner().then(
      () => null,
      (error: Error) => error.message,
    ));
  if (refusal) {
    console.error(refusal);
    return 1;
  }
  // Before Gatsby starts: left to itself it would restore the cache over the code that it has just compiled.
  await deployCache?.restore(cached);
  replaceFolder(LAST_SITE, 'public');
  replaceFolder('public', GATSBY_OUTPUT);
  // Ctrl-C ends Gatsby too. This process lives on long enough to put the last site back.
  process.on('SIGINT', () => {});
  let isFinished = false;
  try {
    // The last steps take a second to load, which passes while Gatsby starts.
    const [isBuilt, { publishSite }] = await Promise.all([runGatsby(), import('../src/publish')]);
    replaceFolder(GATSBY_OUTPUT, 'public');
    if (!isBuilt) return 1;
    await publishSite(GATSBY_OUTPUT);
    isFinished = true;
  } finally {
    if (isFinished) fs.rmSync(LAST_SITE, { recursive: true, force: true });
    else replaceFolder('public', LAST_SITE);
  }
  await deployCache?.store(cached);
  return 0;
}

void build().then((code) => (process.exitCode = code));
