import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { finishSite } from '../src/build/finish';
import { captchaWarning } from '../src/build/security';
import { readSettings, standIns } from '../src/pipeline/company';
import { projectFolders } from '../src/pipeline/folders';

async function build(): Promise<number> {
  const folders = projectFolders();
  if (!fs.existsSync(folders.content)) {
    console.error(`There is no folder ${folders.content}. Fix: Correct CONTENT_DIR, or unset it.`);
    return 1;
  }
  const gatsby = createRequire(path.resolve('package.json')).resolve('gatsby/cli.js');
  const { status } = spawnSync(process.execPath, [gatsby, 'build', ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: {
      ...process.env,
      NODE_ENV: 'production',
      GATSBY_TELEMETRY_DISABLED: '1',
      GATSBY_FEEDBACK_DISABLED: '1',
    },
  });
  const { settings } = readSettings(folders);
  if (status !== 0 || !settings) return status || 1;
  await finishSite(settings);

  const unreal = standIns(settings);
  if (unreal.length > 0)
    console.warn(
      `warning: site.yaml still has stand-ins for ${unreal.join(', ')}. Replace them before launch.`,
    );
  const warning = captchaWarning();
  if (warning) console.warn(`\n${'!'.repeat(80)}\n${warning}\n${'!'.repeat(80)}\n`);
  return 0;
}

void build().then((code) => (process.exitCode = code));
