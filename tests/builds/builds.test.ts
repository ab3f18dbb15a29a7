import fs from 'node:fs';
import path from 'node:path';
import { copyProject } from '../../scripts/scratch/project';
import { article, writeFiles } from '../support/content';
import { build, tryBuild, whileServing } from './built-site';
import { addFixture, editFixture, writerInputs } from './fixture';
import { describeRealContent } from './real-content';
import { describeRebuilds } from './rebuilds';
import { describeWritersFiles } from './writers-files';

// One copy of the project is built again and again, as Netlify does, and every test reads those builds.
const builds = {};

beforeAll(async () => {
  const project = (builds.project = copyProject());
  const content = path.join(project, 'content');
  builds.real = await build(project);

  await addFixture(content);
  builds.published = await build(project, { TZ: 'America/Los_Angeles' });

  await editFixture(content);
  builds.warm = await build(project, { TZ: 'Pacific/Kiritimati' });

  for (const folder of ['.cache', 'public']) fs.rmSync(path.join(project, folder), { recursive: true });
  builds.cold = await build(project);

  const code = path.join(project, 'src/pipeline/body/data-tables.ts');
  fs.writeFileSync(code, fs.readFileSync(code, 'utf8').replace('Device/OS', 'Recoded heading'));
  builds.recoded = await build(project);
  fs.copyFileSync('src/pipeline/body/data-tables.ts', code);

  builds.preview = await whileServing(builds.published, (url) =>
    build(project, { CONTEXT: 'deploy-preview', REVIEW_BASE_URL: url }),
  );
  builds.afterPreview = await build(project);

  writeFiles(content, {
    ...writerInputs('refused'),
    'blog/script.mdx': '---js\n{ title: console.log("frontmatter" + " ran") }\n---\n',
    'blog/unclosed.mdx': article('<Callout>'),
  });
  builds.refused = await tryBuild(project);
}, 1_800_000);

afterAll(() => fs.rmSync(builds.project, { recursive: true }));

describe("the project's own content", () => describeRealContent(builds));
describe("writers' files", () => describeWritersFiles(builds));
describe('rebuilds and previews', () => describeRebuilds(builds));
