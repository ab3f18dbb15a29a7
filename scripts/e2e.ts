import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { STAND_IN_PATH } from '../src/contact/captcha';
import { serveBuiltSite } from './local/built-site';
import { freePort, LOOPBACK } from './local/loopback';
import { main, run } from './local/processes';
import { sitePort } from './local/site';
import { auditedRoutes } from './scratch/audited-routes';
import { addFillerArticles } from './scratch/filler-articles';
import { copyProject, replaceContent, withoutSettings } from './scratch/project';

const CYPRESS = join(dirname(require.resolve('cypress/package.json')), 'bin/cypress');
const ROOT = process.cwd();

interface Suite {
  specs: string;
  content: string;
  context: string;
  prepare?: (project: string) => void;
}

const SUITES: Suite[] = [
  { specs: 'cypress/e2e', content: 'tests/fixtures/site', context: 'production', prepare: addFillerArticles },
  // As a preview, so that drafts are audited before they are published.
  { specs: 'cypress/content', content: 'content', context: 'deploy-preview' },
];

/** Builds and serves a suite's site in the copy, and runs its specs. */
async function runSuite(suite: Suite, project: string, args: string[]): Promise<number> {
  replaceContent(project, suite.content);
  suite.prepare?.(project);
  process.chdir(project);
  const buildEnv = {
    ...process.env,
    CONTEXT: suite.context,
    // From an origin of its own, as Google's script is, so that the tests exercise the policy.
    GATSBY_RECAPTCHA_SCRIPT_URL: `http://${LOOPBACK}:${await freePort()}${STAND_IN_PATH}`,
  };
  if (await run(require.resolve('tsx/cli'), ['scripts/build.ts'], buildEnv))
    throw new Error('The build failed.');

  const site = await serveBuiltSite(await sitePort(0));
  process.chdir(ROOT);
  const code = await run(CYPRESS, ['run', ...args], {
    ...process.env,
    CYPRESS_SPEC_PATTERN: `${suite.specs}/**/*.cy.ts`,
    CYPRESS_BASE_URL: site.url,
    CYPRESS_INBOX_URL: site.inboxUrl,
    CYPRESS_ROUTES: JSON.stringify(auditedRoutes(join(project, 'public'))),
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
