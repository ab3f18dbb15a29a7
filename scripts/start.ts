import { captchaSettings, STAND_IN_PATH } from '../src/contact/captcha';
import { startCaptcha } from './local/captcha';
import { freePort, LOOPBACK } from './local/loopback';
import { main } from './local/processes';
import { sitePort, startSite } from './local/site';

main(async () => {
  const port = await sitePort();
  const captcha = await startCaptcha();
  const gatsbyPort = String(await freePort());
  const command = `gatsby develop --host ${LOOPBACK} --port ${gatsbyPort}`;
  // Only a build writes the stand-in's script among the pages.
  const needsStandIn = captchaSettings().scriptUrl === STAND_IN_PATH;
  const site = await startSite({
    port,
    captchaUrl: captcha.url,
    pageArgs: ['--framework', '#custom', '--command', command, '--target-port', gatsbyPort],
    env: {
      ...process.env,
      ...(needsStandIn && { GATSBY_RECAPTCHA_SCRIPT_URL: captcha.url + STAND_IN_PATH }),
    },
  });
  return site.exited;
});
