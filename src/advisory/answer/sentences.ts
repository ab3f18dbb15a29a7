import type { Reason, Verdict } from './types';

const ASK = 'Ask the vendor, or treat it as affected.';
const inTheForm = (sample: string): string => (sample ? `, in the form ${sample}` : '');
const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

/** Each gives the reason and, where there is doubt, the next step. */
const SENTENCES: Record<Exclude<Reason, 'in-range'>, (subject: string) => string> = {
  'has-fix': () => 'This version has the fix. Other flaws may still apply, so keep it up to date.',
  'past-range': (end) => `The advisory lists only versions before ${end}. Other flaws may still apply.`,
  'stated-unaffected': () =>
    'The advisory says that this version is not affected. Other flaws may still apply.',
  'product-unaffected': () =>
    'The advisory says that this product is not affected. Other flaws may still apply.',
  withdrawn: (reason) =>
    `The advisory was withdrawn, and no longer says that anything is affected. ${sentence(reason)}`,
  'not-listed': () => 'The advisory does not list this product. Ask its vendor.',
  'unread-row': (words) => `Compare it yourself with the advisory’s words: “${words}”.`,
  'not-a-version': (sample) => `That is not one version number. Type the exact one${inTheForm(sample)}.`,
  'incomplete-version': (sample) =>
    `That could be any of several releases. Type the whole version${inTheForm(sample)}, with .0 for a part that yours lacks.`,
  'depends-on-build': (sample) => `It depends on the build. Type the whole version${inTheForm(sample)}.`,
  'distribution-build': () =>
    'This looks like a distribution’s package, which may carry the fix under an older number. Look the flaw up in the distribution’s security tracker.',
  'unfamiliar-build': () =>
    'The advisory does not name a build like this one. Ask whoever made it whether it has the fix.',
  prerelease: () => 'A pre-release may have been made before the fix. Move to a full release.',
  'maybe-decimal': (other) =>
    `It is older than ${other} if read one way and not if read the other, as a decimal or as whole numbers. Compare their release dates.`,
  'other-product': (product) => `That looks like ${product}. Check the product you chose.`,
  'strange-words': (word) =>
    `“${word}” may mean another product or edition. If it does not, type the version alone.`,
  'other-numbering': (sample) => `This is not numbered like ${sample}. Check the product you chose.`,
  'other-line': (line) =>
    `The advisory covers only the ${line} line of this product. Check the product you chose, or ask the vendor.`,
  'unlisted-line': () => `The advisory does not list this release line. ${ASK}`,
  'older-than-listed': () =>
    `It is older than the versions listed, and old releases often go untested. ${ASK}`,
  'before-fix': (fix) =>
    `It is newer than the versions listed as affected, but older than the fix. Move to ${fix} to be sure.`,
  'no-fix-named': (words) =>
    `It is newer than the versions listed as affected (${words}), but no fixed version is named. ${ASK}`,
  'not-stated': () => `The advisory does not say whether this version is affected. ${ASK}`,
  'only-on-condition': (condition) =>
    `The advisory calls this product unaffected only when ${sentence(condition)} Check that this holds for you.`,
  'several-readings': (version) =>
    `That can be read in more than one way, and as ${version} it may be affected. Find which is right, and type that version alone.`,
  'depends-on-release': () =>
    'It depends on the release of your distribution. Compare it with that release’s row in the advisory.',
};

export function headlineOf({ kind, reason, advice, moveTo, conditions }: Verdict): string {
  if (reason === 'withdrawn') return 'Withdrawn';
  if (kind === 'unknown') return 'Cannot tell';
  if (kind === 'not-affected') return 'Not affected by this advisory';
  if (conditions)
    return `Affected when ${conditions.map((each) => each.replace(/\.$/, '')).join(', or when ')}`;
  return advice?.kind === 'patch' && !moveTo ? 'Affected unless the patch is applied' : 'Affected';
}

/** What to do about a verdict, or why it was given. The writer's advice is passed on as typed. */
export function explain({ reason, subject = '', moveTo, advice }: Verdict): string {
  if (reason !== 'in-range')
    return SENTENCES[reason](subject) + (advice ? ` The advisory says: “${advice.text}”.` : '');
  const move = moveTo && !advice?.text.includes(moveTo) && `Move to ${moveTo}.`;
  return [move, advice && sentence(advice.text)].filter(Boolean).join(' ') || 'No fixed version is named.';
}
