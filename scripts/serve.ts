import { serveBuiltSite } from './local/built-site';
import { main } from './local/processes';
import { sitePort } from './local/site';

main(async () => {
  const site = await serveBuiltSite(await sitePort());
  return site.exited;
});
