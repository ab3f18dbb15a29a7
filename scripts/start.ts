import { startCaptcha } from './local/captcha';
import { freePort, LOOPBACK, untilAnswering } from './local/loopback';
import { main, run } from './local/processes';
import { sitePort, startSite } from './local/site';
import { unusableFolders } from './unusable-folders';

// netlify-cli insists on a command of its own, but would give Gatsby only 15 seconds to start.
const IDLE = ['--framework', '#custom', '--command', 'node -e setInterval(Date.now,1e9)'];

main(async () => {
  const refusal = unusableFolders();
  if (refusal) throw new Error(refusal);
  const port = await sitePort();
  const captcha = await startCaptcha();

  const gatsbyPort = await freePort();
  const gatsby = run(require.resolve('gatsby/cli.js'), [
    'develop',
    '--host',
    LOOPBACK,
    '--port',
    `${gatsbyPort}`,
  ]);
  await untilAnswering(gatsbyPort, gatsby);

  const pageArgs = [...IDLE, '--target-port', `${gatsbyPort}`];
  const site = await startSite({ port, captchaUrl: captcha.url, pageArgs });
  return Promise.race([gatsby, site.exited]);
});
