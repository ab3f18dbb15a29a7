import fs from 'node:fs';
import path from 'node:path';
import { inProject, isInside } from '../pipeline/folders';

/** The host and the path of `https://name:token@host/a/b.git`, `ssh://git@host:22/a/b` or `git@host:a/b.git`. */
function splitRepository(address: string): { host: string; pathname: string } | null {
  const url = address.includes('://') ? address : `ssh://${address.replace(/^([^/]*):/, '$1/')}`;
  if (!URL.canParse(url)) return null;
  const { protocol, host, hostname, pathname } = new URL(url);
  return { host: (protocol === 'https:' ? host : hostname).toLowerCase(), pathname };
}

/** The project may be a folder within its repository. */
function repositoryRoot(folder = inProject()): string {
  if (fs.existsSync(path.join(folder, '.git'))) return folder;
  return folder === path.dirname(folder) ? inProject() : repositoryRoot(path.dirname(folder));
}

const encoded = (parts: string[]): string => parts.map(encodeURIComponent).join('/');

/** Gives a function from a file to its address on GitHub or GitLab, as far as Netlify's variables name one. */
export function sourceLinker(
  env = process.env,
  root = repositoryRoot(),
): (file: string) => string | undefined {
  const { host = '', pathname = '' } = splitRepository(env.REPOSITORY_URL?.trim() ?? '') ?? {};
  const service = /^(?:www\.)?(github|gitlab)\./.exec(host)?.[1];
  const repository = /^\/*([\w.-]+(?:\/[\w.-]+)+)$/.exec(pathname.replace(/(?:\.git)?\/*$/, ''))?.[1];
  // In a pull request's preview BRANCH is pull/N/head, and HEAD is the branch that a writer can edit.
  const branch = [env.HEAD, env.BRANCH, env.COMMIT_REF].find(
    (name) => name && !/^(?:pull|merge-requests)\/\d+\/head$/.test(name),
  );
  if (!service || !repository || !branch) return () => undefined;
  const base = `https://${host}/${repository}/${service === 'gitlab' ? '-/' : ''}blob/${encoded(branch.split('/'))}`;
  return (file) =>
    isInside(root, file) ? `${base}/${encoded(path.relative(root, file).split(path.sep))}` : undefined;
}
