import fs from 'node:fs';
import path from 'node:path';
import { describeContent } from './content';
import { describeRebuilds } from './rebuilds';
import { describeRelease1 } from './release-1';
import { sharedBuilds } from './shared-builds';

// One copy of the project is built again and again, as Netlify does. Each group asks for the builds that it
// reads, so `npx jest tests/builds -t '^fixture'` makes only one.
const builds = sharedBuilds();
afterAll(builds.remove);

describe('content', () => describeContent(builds));
describe('release 1', () => describeRelease1(builds));

describe('fixture', () => {
  const site = builds.use(builds.fixture);
  const folder = path.join(__dirname, 'fixture');
  for (const name of fs.readdirSync(folder)) {
    describe(path.parse(name).name, () => jest.requireActual(path.join(folder, name)).default(site));
  }
});

// Last, because it edits the fixture.
describe('rebuilds', () => describeRebuilds(builds));
