import type { LiveProps } from '../../site/live';
import type { Files } from '../../site/outputs/files';
import type { Template } from '../../site/plan/planned-page';

/** What `npm start` is serving, as of the last time that the pages were planned. */
export const liveState = {
  isServing: false,
  /** A digest of all the writer's files. */
  revision: '',
  pages: new Map<string, { template: Template; props: () => Promise<LiveProps | null> }>(),
  /** Old addresses, and where they lead. */
  redirects: new Map<string, string>(),
  files: {} as Files,
  /** Makes the search index when it is first asked for. */
  searchFiles: (): Promise<Files> => Promise.resolve({}),
};
