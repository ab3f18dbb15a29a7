import type { Signer } from '../formats/csaf/signing';
import type { Diagnostic } from '../pipeline/diagnostic';
import type { Outline } from '../pipeline/document';
import type { Folders } from '../pipeline/folders';
import type { Settings } from '../pipeline/settings';

/** Everything that the generated files are made from. */
export interface Site {
  settings: Settings;
  /** The content files that this build shows. Production leaves hidden ones out. */
  documents: Outline[];
  folders: Folders;
  now: Date;
  /** Set only while production writes its files, so no other list of addresses holds a signature. */
  signer?: Signer;
}

/** The site once its pages are planned. */
export interface PlannedSite extends Site {
  routes: string[];
  /** Those that a preview's review may show. */
  diagnostics: Diagnostic[];
  /** How many drafts and scheduled pages were left out. */
  leftOut: number;
}
