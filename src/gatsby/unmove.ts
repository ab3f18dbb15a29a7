import type { GatsbyNode } from 'gatsby';
import fs from 'node:fs';
import path from 'node:path';
import { htmlOfPage } from '../site/public-folder';
import { loadRecord } from './record';

/**
 * The adapter moves `about/index.html` to `about.html`, but a warm build patches unchanged pages in their
 * first place, and crashes if they are gone. So they are moved back.
 */
export const unmovePages: GatsbyNode['onPreBuild'] = () => {
  for (const route of loadRecord('site').routes) {
    const moved = path.join('public', htmlOfPage(route));
    if (route === '/' || route.endsWith('.html') || !fs.existsSync(moved)) continue;
    fs.mkdirSync(path.join('public', route), { recursive: true });
    fs.renameSync(moved, path.join('public', route, 'index.html'));
  }
};
