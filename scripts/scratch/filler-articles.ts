import fs from 'node:fs';
import path from 'node:path';

const FILLERS = 70;

/** Gives a copy of the project a blog of several pages. */
export function addFillerArticles(project: string): void {
  const blog = path.join(project, 'content/blog');
  for (let number = 1; number <= FILLERS; number++) {
    const name = String(number).padStart(2, '0');
    const category = number % 2 === 0 ? 'Even notes' : 'Odd notes';
    const keys = `title: Filler ${name}\ndate: 2020-01-01\ncategories: ${category}\ndescription: Padding for the list.`;
    fs.writeFileSync(path.join(blog, `filler-${name}.mdx`), `---\n${keys}\n---\nNothing more.\n`);
  }
}
