import process from 'node:process';

import config from './jest.config.mjs';

// `npm run test:spec` holds content/ to the specification. CI never runs it, so that an owner may edit freely.
process.env.CONTENT_DIR = 'content';

export default { ...config, roots: ['tests/spec'], testPathIgnorePatterns: [] };
