import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { STAND_IN_PATH } from '../src/contact/captcha';
import { serveBuiltSite } from './local/built-site';
import { freePort, LOOPBACK } from './local/loopback';
import { main, run } from './local/processes';
import { sitePort } from './local/site';
import { addBrowserContent } from './scratch/browser-content';
import { copyProject, withoutSettings } from './scratch/project';

const CYPRESS = join(dirname(require.resolve('cypress/package.json')), 'bin/cypress');

main(async () => {
  // Tests must never reach a real mailbox or Google, whatever the user has set.
  process.env = withoutSettings(process.env);

  // Does nothing once the app is there.
  if (await run(CYPRESS, ['install']))
    throw new Error('Cypress could not install its app, which needs the network once.');

  // In a copy, so that the tests' own articles never reach public/.
  const root = process.cwd();
  const project = copyProject();
  process.on('exit', () => rmSync(project, { recursive: true, force: true }));
  addBrowserContent(project);
  process.chdir(project);

  // From an origin of its own, as Google's script is, so that the tests exercise the policy.
  process.env.GATSBY_RECAPTCHA_SCRIPT_URL = `http://${LOOPBACK}:${await freePort()}${STAND_IN_PATH}`;
  if (await run(require.resolve('tsx/cli'), ['scripts/build.ts'])) throw new Error('The build failed.');

  const site = await serveBuiltSite(await sitePort(0));
  process.chdir(root);
  const env = { ...process.env, CYPRESS_BASE_URL: site.url, CYPRESS_INBOX_URL: site.inboxUrl };
  return run(CYPRESS, ['run', ...process.argv.slice(2)], env);
});
