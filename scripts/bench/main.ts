import os from 'node:os';
import { main } from '../local/processes';
import { withoutSettings } from '../scratch/project';
import { createBench, type Bench } from './bench';
import { readOptions, type PartName } from './options';
import { build } from './parts/build';
import { bytes } from './parts/bytes';
import { inventory } from './parts/inventory';
import { lighthouse } from './parts/lighthouse';
import { live } from './parts/live';
import { paint } from './parts/paint';
import { refresh } from './parts/refresh';
import { scan } from './parts/scan';
import { search } from './parts/search';
import { install } from './parts/install';
import { siteSearch } from './parts/site-search';
import { formatRow, tally, type Row } from './row';
import { installTools, TOOLS } from './tools';

const PARTS: Record<PartName, (bench: Bench) => AsyncGenerator<Row>> = {
  build,
  bytes,
  lighthouse,
  paint,
  search,
  'site-search': siteSearch,
  install,
  inventory,
  scan,
  refresh,
  live,
};

function machine(): string {
  const cores = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim() ?? os.arch()}`;
  const memory = `${(os.totalmem() / 1024 ** 3).toFixed(1)} GB`;
  return `${cores}, ${memory}, ${os.type()} ${os.arch()}, load ${os.loadavg()[0]?.toFixed(1)}, Node ${process.version}`;
}

main(async () => {
  process.env = withoutSettings(process.env);
  const options = readOptions(process.argv.slice(2));
  const bench = createBench(options);
  console.log(machine());
  console.log(
    Object.entries(TOOLS)
      .map((tool) => tool.join(' '))
      .join(', '),
  );
  if (options.parts.some((name) => name !== 'refresh')) await installTools();

  const rows: Row[] = [];
  let hasFailed = false;
  for (const name of options.parts) {
    console.log(`\n== ${name} ==`);
    try {
      for await (const row of PARTS[name](bench)) {
        rows.push(row);
        console.log(formatRow(row));
      }
    } catch (error) {
      // Carry on, so that one failure does not cost the figures of the other parts.
      hasFailed = true;
      console.error(`The ${name} part stopped: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
  console.log(`\n${tally(rows)}`);
  return hasFailed ? 1 : 0;
});
