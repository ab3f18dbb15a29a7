import fs from 'node:fs';
import { runCommand } from './command';
import { schemaFiles } from './schemas/files';

void runCommand({
  name: 'schemas',
  usage: 'Usage: npm run schemas\nWrites the JSON Schemas in schemas/ from the Yup schemas.',
  run: async () => {
    fs.mkdirSync('schemas', { recursive: true });
    for (const [file, text] of schemaFiles()) {
      fs.writeFileSync(file, text);
      console.log(`Wrote ${file}`);
    }
    return 0;
  },
});
