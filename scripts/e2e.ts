import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { STAND_IN_PATH } from '../src/contact/captcha';
import { serveBuiltSite } from './local/built-site';
import { freePort, LOOPBACK, untilAnswering } from './local/loopback';
import { main, run } from './local/processes';
import { sitePort } from './local/site';
import { auditedRoutes } from './scratch/audited-routes';
import { addFillerArticles } from './scratch/filler-articles';
import { copyProject, replaceContent, withoutSettings } from './scratch/project';

const CYPRESS = join(dirname(require.resolve('cypress/package.json')), 'bin/cypress');
const ROOT = process.cwd();

/** A site that is being served, and what its specs need to know. */
interface Served {
  env: NodeJS.ProcessEnv;
  stop(): Promise<unknown>;
}

interface Suite {
  specs: string;
  content: string;
  /** Called in the copy of the project. */
  serve(project: string): Promise<Served>;
}

async function buildAndServe(project: string, context: string): Promise<Served> {
  const buildEnv = {
    ...process.env,
    CONTEXT: context,
    // From an origin of its own, as Google's script is, so that the tests exercise the policy.
    GATSBY_RECAPTCHA_SCRIPT_URL: `http://${LOOPBACK}:${await freePort()}${STAND_IN_PATH}`,
  };
  if (await run(require.resolve('tsx/cli'), ['scripts/build.ts'], buildEnv))
    throw new Error('The build failed.');
  const { url, inboxUrl, stop } = await serveBuiltSite(await sitePort(0));
  const routes = JSON.stringify(auditedRoutes(join(project, 'public')));
  return { env: { CYPRESS_BASE_URL: url, CYPRESS_INBOX_URL: inboxUrl, CYPRESS_ROUTES: routes }, stop };
}

/** Runs `npm start` as on a writer's machine. Where it sees CI, Gatsby would run every query after each save. */
async function startLive(project: string): Promise<Served> {
  const port = await sitePort(0);
  const stopper = new AbortController();
  const env = { ...process.env, PORT: String(port), GATSBY_ENABLE_QUERY_ON_DEMAND_IN_CI: 'true' };
  const exited = run(require.resolve('tsx/cli'), ['scripts/start.ts'], env, { stop: stopper.signal });
  await untilAnswering(port, exited);
  return {
    env: { CYPRESS_BASE_URL: `http://localhost:${port}`, CYPRESS_CONTENT_DIR: join(project, 'content') },
    stop() {
      stopper.abort();
      return exited;
    },
  };
}

const SUITES: Suite[] = [
  {
    specs: 'cypress/e2e',
    content: 'tests/fixtures/site',
    serve(project) {
      addFillerArticles(project);
      return buildAndServe(project, 'production');
    },
  },
  // As a preview, so that drafts are audited before they are published.
  {
    specs: 'cypress/content',
    content: 'content',
    serve: (project) => buildAndServe(project, 'deploy-preview'),
  },
  { specs: 'cypress/live', content: 'tests/fixtures/site', serve: startLive },
];

/** Serves a suite's site from the copy, and runs its specs. */
async function runSuite(suite: Suite, project: string, args: string[]): Promise<number> {
  replaceContent(project, suite.content);
  process.chdir(project);
  const site = await suite.serve(project);
  process.chdir(ROOT);
  const code = await run(CYPRESS, ['run', ...args], {
    ...process.env,
    CYPRESS_SPEC_PATTERN: `${suite.specs}/**/*.cy.ts`,
    ...site.env,
  });
  await site.stop();
  return code;
}

/** With `--spec`, only the suites that it names are built. */
function chosenSuites(args: string[]): Suite[] {
  const { spec } = parseArgs({
    args,
    options: { spec: { type: 'string', short: 's' } },
    strict: false,
  }).values;
  if (typeof spec !== 'string') return SUITES;
  const named = SUITES.filter(({ specs }) => spec.replaceAll('\\', '/').includes(specs));
  return named.length > 0 ? named : SUITES.slice(0, 1);
}

main(async () => {
  // Tests must never reach a real mailbox or Google, whatever the user has set.
  process.env = withoutSettings(process.env);

  // Does nothing once the app is there.
  if (await run(CYPRESS, ['install']))
    throw new Error('Cypress could not install its app, which needs the network once.');

  // In a copy, so that the tests' own articles never reach public/.
  const project = copyProject();
  process.on('exit', () => rmSync(project, { recursive: true, force: true }));

  const args = process.argv.slice(2);
  let failures = 0;
  for (const suite of chosenSuites(args)) failures += await runSuite(suite, project, args);
  return Math.min(failures, 1);
});
