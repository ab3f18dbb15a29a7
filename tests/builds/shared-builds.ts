import fs from 'node:fs';
import path from 'node:path';
import { copyProject, replaceContent } from '../../scripts/scratch/project';
import { signingKey } from '../support/csaf';
import { build, BUILD_TIMEOUT } from './built-site';
import { addGeneratedFiles } from './fixture-content';

function once(make) {
  let made;
  return () => (made ??= make());
}

/** The builds that several tests read. Each is made on first use, in one temporary copy of the project. */
export function sharedBuilds() {
  let copy;
  const project = () => (copy ??= copyProject());
  const buildFrom = async (folder, env = {}, prepare = async () => {}) => {
    replaceContent(project(), folder);
    await prepare(path.join(project(), 'content'));
    return build(project(), env);
  };
  return {
    project,
    content: once(() => buildFrom('content')),
    release1: once(() => buildFrom('tests/fixtures/release-1/content', { CSAF_SIGNING_KEY: signingKey() })),
    fixture: once(() => buildFrom('tests/fixtures/site', { TZ: 'America/Los_Angeles' }, addGeneratedFiles)),
    /** For a `describe` block: an object that holds the built site by the time its tests run. */
    use(make) {
      const site = {};
      beforeAll(async () => void Object.assign(site, await make()), BUILD_TIMEOUT);
      return site;
    },
    remove: () => copy && fs.rmSync(copy, { recursive: true }),
  };
}
