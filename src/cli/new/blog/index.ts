/** `npm run new -- --from-markdown`: one article for each post of another blog. The old files are only read. */
import { partition } from 'es-toolkit';
import fs from 'node:fs';
import path from 'node:path';
import { createReport, displayPath, isError, quoted, type Diagnostic } from '../../../pipeline/diagnostic';
import { readOutline } from '../../../pipeline/document';
import { statOf } from '../../../pipeline/file/place';
import { isInside, type Folders } from '../../../pipeline/folders';
import { checkContent, listPlaces } from '../../../site/check';
import { inShort } from '../../../text/in-short';
import { Refusal, type Arguments } from '../../command';
import { readInput } from '../../input';
import { printDiagnostics } from '../../print';
import { articleOf } from './article';
import { UnreadableKeys } from './keys';
import { listPosts, readOldSite, type OldSite } from './old-site';
import { planMoves, type Planned } from './plan';
import { readPost, type Post } from './post';
import { writeArticle } from './write';

async function readPosts(files: string[], site: OldSite): Promise<{ posts: Post[]; unread: Diagnostic[] }> {
  const [posts, unread]: [Post[], Diagnostic[]] = [[], []];
  for (const file of files) {
    const report = createReport(file);
    try {
      const post = readPost(file, await readInput(file), site);
      posts.push({ ...post, isDraft: post.isDraft || !post.date });
    } catch (error) {
      const fix = 'Mend it, and run this command again.';
      if (error instanceof UnreadableKeys)
        report.error(error.line, `Not moved: its frontmatter cannot be read. ${error.message}.`, fix);
      else if (error instanceof Refusal)
        report.error(1, `Not moved. ${error.message.split(' Fix: ')[0]}`, fix);
      else throw error;
    }
    unread.push(...report.diagnostics);
  }
  return { posts, unread };
}

function remarksOn({ post, route, lost, remote }: Planned): string[] {
  const remarks = [
    !post.date && 'It has no date, so it is a draft, dated today.',
    lost.length > 0 &&
      `${lost.join(' and ')} cannot lead to it: add a line to static/_redirects if one should.`,
    remote.size > 0 && `Not found, and so shown from the old site: ${inShort([...remote], 3)}.`,
  ];
  return remarks.flatMap((remark) => (remark ? `- ${route}: ${remark}` : []));
}

function readWords({ flags, words, pathOf }: Arguments<string>): { given: string; oldUrl?: string } {
  const [[oldUrl], [typed, extra]] = partition(
    words,
    (word) => /^https?:\/\//i.test(word) && URL.canParse(word),
  );
  if (flags.has('old-site') && !oldUrl)
    throw new Refusal('--old-site needs a whole address. Fix: Write it like https://blog.example.');
  if (!typed || extra)
    throw new Refusal('--from-markdown needs one folder. Fix: Name the folder of the old posts.');
  if (!statOf(pathOf(typed))?.isDirectory())
    throw new Refusal(`${quoted(typed)} is not a folder. Fix: Name the folder of the old posts.`);
  return { given: pathOf(typed), oldUrl };
}

/** Gives the exit code: 1 if any post is left with an error. */
export async function moveBlog(args: Arguments<string>, folders: Folders, today: string): Promise<number> {
  const { given, oldUrl } = readWords(args);
  const site = await readOldSite(fs.realpathSync(given), oldUrl);
  const files = listPosts(site);
  if (files.length === 0)
    throw new Refusal(
      `${displayPath(given)} holds no Markdown files. Fix: Name the folder of the old posts.`,
    );
  if (files.some((file) => isInside(folders.content, file)))
    throw new Refusal(
      `The old posts lie in ${displayPath(folders.content)}. Fix: Move them out of it first.`,
    );

  const { posts, unread } = await readPosts(files, site);
  const moves = planMoves(posts, site, listPlaces(folders).map(readOutline), folders);
  const fresh = moves.filter(({ isThere }) => !isThere);
  const written = fresh.map((move) =>
    writeArticle(articleOf(move, move.redirectFrom, { site, moves }, today), move, folders),
  );

  const found = await checkContent(folders, written);
  const errors = found.filter(isError);
  const passed = written.length - new Set(errors.map(({ file }) => file)).size;
  printDiagnostics([...unread, ...errors]);
  const drafts = fresh.filter(({ post }) => post.isDraft).length;
  const lines = [
    ...fresh.flatMap(remarksOn),
    `Moved ${written.length} of ${files.length} posts to ${displayPath(path.join(folders.content, 'blog'))}, and ${passed} pass the check.`,
    fresh.length < moves.length &&
      `Already there, with the same title and date: ${moves.length - fresh.length}.`,
    written.length > 0 && `Drafts among them: ${drafts}. The others go out with the next deploy.`,
    found.length > errors.length && `Warnings, which npm run check lists: ${found.length - errors.length}.`,
    site.url
      ? `Links to pages that did not move lead to ${site.url}.`
      : errors.length > 0 &&
        'To send links to pages that did not move to the old site, delete the new articles and run this again with --old-site URL.',
  ];
  console.log(lines.filter(Boolean).join('\n'));
  return unread.length + errors.length > 0 ? 1 : 0;
}
