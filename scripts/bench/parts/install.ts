import fs from 'node:fs';
import path from 'node:path';
import { KB, type Row } from '../row';
import { sum } from '../statistics';

/** What `npm ci` has put in node_modules, by npm's own record of it. */
export async function* install(): AsyncGenerator<Row> {
  const record = await fs.promises.readFile('node_modules/.package-lock.json', 'utf8');
  const packages = Object.values(
    (JSON.parse(record) as { packages: Record<string, { dev?: true }> }).packages,
  );
  const sizes = fs
    .readdirSync(fs.realpathSync('node_modules'), { recursive: true, withFileTypes: true })
    .filter((found) => found.isFile())
    .map(({ parentPath, name }) => fs.statSync(path.join(parentPath, name)).size);
  yield {
    measure: 'npm ci',
    result: `${packages.length} packages, ${(sum(sizes) / KB ** 3).toFixed(2)} GB of files`,
    notes: [`${packages.filter(({ dev }) => dev).length} of them serve only the tests and the local server`],
  };
}
