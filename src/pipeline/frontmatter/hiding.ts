import type { Edit } from '../../text/edit';
import { yesOrNo } from '../../text/yes-or-no';
import { commentOutKey } from '../edits/keys';
import { canBeDraft } from '../file/place';
import { findFrontmatter } from '../file/split';
import { nearest } from '../suggest';
import { parseDate } from './dates';
import { foldKey } from './yaml-lines';

const SAYS_SHOWN = /^(?:is)?(?:publish|status|visib|(?:public|live|listed|enabled|state)$)/;
const SAYS_HIDDEN = /^(?:is)?(?:hide|unpublished|confidential|wip)$/;
const HIDDEN_STATE =
  /^(?:draft|hidden|private|embargo(?:ed)?|unlisted|unpublished|confidential|internal|wip)$/i;

/** `darft`, `hidden` and `isPrivate`, whatever their values. */
export function isNamedLikeDraft(key: string): boolean {
  return Boolean(nearest(key, ['draft'])) || /draft|hidden|private|embargo|unlisted/i.test(key);
}

/** Whether a line would hide the page in another site generator, as `published: off` does in Jekyll. */
export function asksToHide(key: string, value: string): boolean {
  const answer = yesOrNo(value);
  if (isNamedLikeDraft(key)) return answer !== false;
  if (SAYS_HIDDEN.test(foldKey(key))) return answer === true;
  if (!SAYS_SHOWN.test(foldKey(key))) return false;
  const date = parseDate(value);
  return (
    answer === false || HIDDEN_STATE.test(value) || ('instant' in date && new Date(date.instant) > new Date())
  );
}

/** After `edit` has taken out the line that failed to hide the page, hides it with `draft: true`. */
export function thenHide(edit: Edit, route: string): Edit {
  return (typed, index) => {
    let lines = edit(typed, index);
    if (!canBeDraft(route)) return lines;
    const own = lines.slice(0, findFrontmatter(lines).end).findIndex((line) => /^draft\s*:/i.test(line));
    if (own !== -1) lines = commentOutKey('draft')(lines, own);
    return lines.toSpliced(findFrontmatter(lines).end, 0, 'draft: true');
  };
}
