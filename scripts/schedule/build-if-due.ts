import fs from 'node:fs';
import path from 'node:path';
import type { Folders } from '../../src/pipeline/folders';
import { reasonsToBuild } from './reasons';

interface Options {
  hook: string | undefined;
  folders: Folders;
  now: Date;
  /** Lists the reasons for which a build has already been requested. */
  requestedFile: string;
  /** Requests a build even for those. */
  retry: boolean;
}

/** The hook's address is a secret, so no message repeats it. */
async function callHook(hook: string): Promise<void> {
  const request = { method: 'POST', body: '{}', signal: AbortSignal.timeout(30_000) };
  const response = await fetch(hook, request).catch(() => null);
  if (response?.ok) return;
  const cause = response ? `answered ${response.status}` : 'could not be reached';
  throw new Error(`The build hook ${cause}. Fix: Check the secret NETLIFY_BUILD_HOOK.`);
}

/** Requests one build for each new reason, so that a failing deploy is not repeated daily. Says what it did. */
export async function buildIfDue({ hook, folders, now, requestedFile, retry }: Options): Promise<string> {
  if (!hook) return 'NETLIFY_BUILD_HOOK is not set, so there is nothing to do.';
  const reasons = await reasonsToBuild(folders, now);
  if (reasons.length === 0) return 'The live site is up to date.';

  const remembers = !retry && fs.existsSync(requestedFile);
  const requested = remembers ? (JSON.parse(fs.readFileSync(requestedFile, 'utf8')) as string[]) : [];
  if (reasons.every((reason) => requested.includes(reason))) {
    throw new Error(
      `A build was already requested, but the live site is still behind: ${reasons.join('; ')}. ` +
        "Fix: Read Netlify's deploy log, then push a correction or run this workflow by hand.",
    );
  }
  await callHook(hook);
  fs.mkdirSync(path.dirname(requestedFile), { recursive: true });
  fs.writeFileSync(requestedFile, JSON.stringify(reasons));
  return `Requested a build: ${reasons.join('; ')}.`;
}
