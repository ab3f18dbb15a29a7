import fs from 'node:fs';
import path from 'node:path';
import { inProject, projectFolders } from '../src/pipeline/folders';
import { startCaptcha } from './local/captcha';
import { runGatsby, takeFolder } from './local/gatsby';
import { forOwnPagesOnly, freePort, LOOPBACK, relayWhenReady, untilAnswering } from './local/loopback';
import { main } from './local/processes';
import { sitePort, startSite } from './local/site';

// netlify-cli insists on a command of its own.
const IDLE = ['--framework', '#custom', '--command', 'node -e setInterval(Date.now,1e9)'];

const LIVE_FOLDER = inProject('.cache/live');

/** Gatsby copies a theme's static/ once, but follows changes only in the site's own. */
function linkStatic(): void {
  const link = path.join(LIVE_FOLDER, 'static');
  fs.mkdirSync(LIVE_FOLDER, { recursive: true });
  fs.rmSync(link, { force: true });
  fs.symlinkSync(projectFolders().static, link, 'junction');
}

main(async () => {
  const port = await sitePort();
  await takeFolder(LIVE_FOLDER, 'npm start');
  linkStatic();
  const captcha = await startCaptcha();

  const gatsbyPort = await freePort();
  const gatsby = runGatsby(
    LIVE_FOLDER,
    ['develop', '--host', LOOPBACK, '--port', `${gatsbyPort}`],
    forOwnPagesOnly(process.env),
  );
  const ready = untilAnswering(gatsbyPort, gatsby);

  // netlify-cli starts beside Gatsby, but would wait only 15 seconds for Gatsby's port to open.
  const relay = await relayWhenReady(gatsbyPort, ready);
  const pageArgs = [...IDLE, '--target-port', `${relay.port}`];
  const [site] = await Promise.all([startSite({ port, captchaUrl: captcha.url, pageArgs }), ready]);
  return Promise.race([gatsby, site.exited]);
});
