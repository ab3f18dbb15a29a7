import type * as yup from 'yup';
import { readPurl } from '../../advisory/purl';
import { replaceText } from '../../text/edit';
import { plainHyphens } from '../../text/plain-hyphens';
import { quoted } from '../diagnostic';
import { checked, matching } from './fields';

/** An id in the form in which two spellings of it are equal. */
export const idKey = (typed: string): string => plainHyphens(typed).toUpperCase();

/** An id from a public catalogue, which is always written in capitals. */
export function catalogueId(pattern: RegExp, what: string, example: string): yup.StringSchema {
  return checked((typed) =>
    pattern.test(idKey(typed))
      ? null
      : { cause: `${quoted(typed)} is not a ${what} id.`, fix: `Write it like ${example}.` },
  ).transform((typed: string | null) => typed && idKey(typed));
}

/** Any other id. It goes into addresses and file names. */
export const ownId = matching(
  /^[a-z\d][\w.:\u2010-\u2015-]{0,99}$/i,
  'an id of letters, digits and hyphens',
  'ACME-2030-001',
).transform((typed: string | null) => typed && plainHyphens(typed));

export const purl = checked((typed) => {
  const parts = readPurl(typed);
  if (!parts || /\s/.test(typed))
    return { cause: `${quoted(typed)} is not a package URL.`, fix: 'Write it like pkg:pypi/django.' };
  if (parts.version) {
    const cause = `The package URL ${quoted(typed)} has a version.`;
    return { cause, fix: 'Remove it from "@" on. Versions belong in "affected".' };
  }
  if (parts.type !== 'maven' || parts.namespace) return null;
  // Only the writer knows the group. A generic purl at least matches an inventory by name.
  const [group, artifact] = parts.name.split(':');
  const mended = artifact ? `pkg:maven/${group}/${artifact}` : typed.replace(/maven/i, 'generic');
  return {
    cause: `The package URL ${quoted(typed)} has no Maven group, so no scanner would match it.`,
    fix: `Write it like pkg:maven/${artifact ? group : 'GROUP'}/${artifact ?? parts.name}.`,
    edit: replaceText(typed, mended),
  };
});

export const cpe = matching(
  /^cpe:(?:2\.3:[aho](?::(?:[^\s:\\]|\\.)+){2,10}|\/[aho](?::[\w.~%-]*){2,6})$/,
  'a CPE name',
  'cpe:2.3:a:acme:widget:*:*:*:*:*:*:*:*',
);
