import type { LoaderContext } from 'webpack';
import { projectFolders } from '../pipeline/folders';
import { settingsFile } from '../pipeline/settings';
import { brandColour, tintText } from '../site/outputs/brand/palette';

/** A webpack loader that gives `tokens.css` the owner's colours, and runs again when site.yaml changes. */
export default function brandLoader(this: LoaderContext<unknown>, css: string): string {
  this.cacheable(false);
  this.addDependency(settingsFile(projectFolders()));
  return tintText(css, brandColour());
}
