import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { migrate } from '../../src/cli/migrate/migrate';
import { formatDiagnostic } from '../../src/pipeline/diagnostic';
import { readDocument } from '../../src/pipeline/document';
import { locate } from '../../src/pipeline/file/place';
import { checkContent } from '../../src/site/check';

export const SETTINGS = fs.readFileSync('tests/fixtures/site/site.yaml', 'utf8');

const KEYS = { title: 'A title', date: '2025-06-20', categories: '[Testing]', description: 'A description.' };

/** An article. With the usual four keys, its body starts on line 7. */
export function article(body = 'Text.', keys = {}) {
  const lines = Object.entries({ ...KEYS, ...keys }).filter(([, value]) => value !== undefined);
  return `---\n${lines.map(([key, value]) => `${key}: ${value}`).join('\n')}\n---\n${body}\n`;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) fs.rmSync(file);
    else fs.writeFileSync(file, content);
  }
}

export async function withContent(files, use) {
  const content = fs.mkdtempSync(path.join(os.tmpdir(), 'content-'));
  try {
    writeFiles(content, { 'site.yaml': SETTINGS, ...files });
    return await use({ content, static: path.resolve('static') });
  } finally {
    fs.rmSync(content, { recursive: true });
  }
}

const asLines = (diagnostics, { content }) =>
  diagnostics.map((found) => formatDiagnostic(found).replaceAll(content + path.sep, ''));

/** The lines that `npm run check` would print for a folder of these files. */
export function check(files) {
  return withContent(files, async (folders) => asLines(await checkContent(folders), folders));
}

/** Runs `npm run migrate` twice on a folder of these files. Gives their texts, and the check's lines, afterwards. */
export function migrated(files) {
  return withContent(files, async (folders) => {
    const printed = [];
    const { diagnostics } = await migrate(folders, (text) => printed.push(text));
    expect((await migrate(folders, () => {})).changed).toEqual([]);
    const texts = Object.keys(files).map((name) => [
      name,
      fs.readFileSync(path.join(folders.content, name), 'utf8'),
    ]);
    const problems = asLines(diagnostics, folders);
    const errors = problems.filter((line) => line.includes(': error: '));
    return { files: Object.fromEntries(texts), printed, problems, errors };
  });
}

export function textOf(nodes) {
  return nodes.map((node) => (typeof node === 'string' ? node : textOf(node.children ?? []))).join('');
}

/** A tree as markup, with `<` in text written as `&lt;`. */
export function markup(nodes) {
  const one = ({ tag, props = {}, children }) => {
    const attributes = Object.entries(props).map(([key, value]) => ` ${key}="${value}"`);
    return `<${tag}${attributes.join('')}${children ? `>${markup(children)}</${tag}>` : '/>'}`;
  };
  return nodes.map((node) => (typeof node === 'string' ? node.replaceAll('<', '&lt;') : one(node))).join('');
}

export function read(source, name = 'blog/a.mdx') {
  return withContent({ [name]: source }, async (folders) => {
    const document = await readDocument(locate(path.join(folders.content, name), folders));
    const { tree } = document.body;
    return {
      ...document,
      html: markup(tree),
      text: textOf(tree),
      problems: asLines(document.diagnostics, folders),
    };
  });
}
