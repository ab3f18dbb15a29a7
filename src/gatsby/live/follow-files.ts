import type { Node, NodeInput, NodePluginArgs } from 'gatsby';
import { setTimeout as sleep } from 'node:timers/promises';
import { readDocument } from '../../pipeline/document';
import { listFiles, locate } from '../../pipeline/file/place';
import { stampOf } from '../../pipeline/file/stamp';
import { projectFolders } from '../../pipeline/folders';
import { settingsFile } from '../../pipeline/settings';
import { contentNodes, createSettingsNode } from '../nodes';
import { keptFromLastStart } from './last-start';
import { writeForgottenPageData } from './page-data';
import { liveState } from './state';

const LOOK_EVERY_MS = 150;
/** Gatsby gathers changes for half a second before it acts on them. */
const ASK_AGAIN_MS = 1000;

/**
 * Keeps the content's nodes in step with the disk. Gatsby's own watcher acts on events, and loses a save that comes
 * while it is busy. This compares the files with what it last read, one pass at a time, so it always catches up.
 */
export async function followFiles(args: NodePluginArgs): Promise<void> {
  const { actions, createContentDigest } = args;
  const folders = projectFolders();
  const known = keptFromLastStart(args);
  let asked = { revision: '', at: 0 };

  /** The nodes of pages that are going. They stay until the pages are planned anew, as an open page may query one. */
  const leaving = new Map<string, NodeInput>();

  function replaceNodes(file: string, nodes: NodeInput[]): void {
    for (const old of known.get(file)?.nodes ?? []) {
      if (old.internal.type !== 'ContentOutline') leaving.set(old.id, old);
      else if (nodes.length === 0) actions.deleteNode(old as Node);
    }
    for (const node of nodes) {
      leaving.delete(node.id);
      void actions.createNode(node);
    }
  }

  async function catchUp(): Promise<void> {
    const files = [...listFiles(folders.content), ...listFiles(folders.static), settingsFile(folders)];
    const stamps = new Map(files.map((file) => [file, stampOf(file)]));
    const revision = createContentDigest([...stamps]);
    if (revision !== asked.revision) {
      // Any article may draw on the YAML files.
      const shared = files.filter((file) => file.endsWith('.yaml')).map((file) => stamps.get(file));
      for (const place of files.flatMap((file) => locate(file, folders) ?? [])) {
        const stamp = createContentDigest([stamps.get(place.file), shared]);
        if (known.get(place.file)?.stamp === stamp) continue;
        const nodes = contentNodes(place, await readDocument(place), stamp);
        replaceNodes(place.file, nodes);
        known.set(place.file, { stamp, nodes });
      }
      for (const file of [...known.keys()].filter((name) => !stamps.has(name))) {
        replaceNodes(file, []);
        known.delete(file);
      }
      createSettingsNode(args);
    } else if (liveState.revision === revision) {
      for (const node of leaving.values()) actions.deleteNode(node as Node);
      return leaving.clear();
    } else if (Date.now() - asked.at < ASK_AGAIN_MS) return;

    // Any changed node makes Gatsby plan the pages, unless it is doing so already. Then it is asked again.
    asked = { revision, at: Date.now() };
    const internal = { type: 'Revision', contentDigest: String(asked.at) };
    void actions.createNode({ id: 'revision', revision, internal });
  }

  await catchUp();
  const keepUp = async (): Promise<void> => {
    for (;;) {
      await sleep(LOOK_EVERY_MS);
      if (!liveState.isServing) continue;
      writeForgottenPageData(args);
      // A folder can vanish in the middle of a pass, as when a branch is switched. The next pass sees the result.
      await catchUp().catch((error: Error) => args.reporter.warn(error.message));
    }
  };
  void keepUp();
}
