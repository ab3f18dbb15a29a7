import fs from 'node:fs';
import path from 'node:path';

/** With the ten real ones, these fill seven pages of the blog. */
const FILLERS = 70;

/** Adds to a copy's content what the browser tests need: the kitchen sink published, and a blog of several pages. */
export function addBrowserContent(project: string): void {
  const blog = path.join(project, 'content/blog');
  const sink = path.join(blog, 'kitchen-sink/index.mdx');
  fs.writeFileSync(sink, fs.readFileSync(sink, 'utf8').replace('draft: true', 'draft: false'));
  for (let number = 1; number <= FILLERS; number++) {
    const name = String(number).padStart(2, '0');
    const category = number % 2 === 0 ? 'Even notes' : 'Odd notes';
    const keys = `title: Filler ${name}\ndate: 2020-01-01\ncategories: ${category}\ndescription: Padding for the list.`;
    fs.writeFileSync(path.join(blog, `filler-${name}.mdx`), `---\n${keys}\n---\nNothing more.\n`);
  }
}
