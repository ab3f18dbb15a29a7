import type { Product } from '../../advisory/model';
import { oneLine } from '../../formats/draft/text';
import { slugify } from '../../pipeline/file/place';
import { SAMPLES } from '../../pipeline/leftovers';
import { Refusal } from '../command';
import { frontmatter } from './print';

export interface Draft {
  /** The file name to try first. */
  slug: string;
  text: string;
  /** Every id of the flaws that it is about. */
  flawIds: string[];
  /** What the writer must check. */
  notes: string[];
  /** The entries to add to `products.yaml`. */
  products?: Product[];
}

const MAX_TITLE = 300;
const MAX_SLUG = 80;

const BODY = `
${SAMPLES.opening}

${SAMPLES.heading}

${SAMPLES.text}
`;

function slugOf(title: string): string {
  const slug = slugify(title);
  return slug.length <= MAX_SLUG ? slug : slug.slice(0, MAX_SLUG).replace(/-+[^-]*$/, '');
}

export function articleDraft(typed: string, today: string): Draft {
  const title = oneLine(typed);
  if (title === '') throw new Refusal('The title is empty. Fix: Give one, in quotes.');
  if (title.length > MAX_TITLE)
    throw new Refusal(`The title is over ${MAX_TITLE} characters long. Fix: Shorten it.`);
  const head = frontmatter({
    title,
    description: SAMPLES.description,
    date: today,
    categories: ['Application Security'],
    draft: true,
  });
  const slug = slugOf(title);
  const hasName = /[a-z\d]/.test(slug);
  const notes = ['Replace the sample description, category and text.'];
  if (!hasName)
    notes.push('The title has no letters a to z, so the file is named by the date. Rename it as you like.');
  if (/^CVE-\d+-\d+$/i.test(title)) notes.push('To start from this CVE’s record instead, use --from-cve.');
  return { slug: hasName ? slug : `article-${today}`, text: head + BODY, flawIds: [], notes };
}
