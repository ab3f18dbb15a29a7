// Run by .github/workflows/scheduled-build.yml.
import { parseArgs } from 'node:util';
import { projectFolders } from '../../src/pipeline/folders';
import { buildIfDue } from './build-if-due';

const { values } = parseArgs({ options: { retry: { type: 'boolean', default: false } } });

buildIfDue({
  hook: process.env.NETLIFY_BUILD_HOOK?.trim(),
  folders: projectFolders(),
  now: new Date(),
  requestedFile: '.cache/requested-builds.json',
  retry: values.retry,
}).then(console.log, (error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
