import process from 'node:process';

const swc = {
  jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
  module: { type: 'commonjs' },
};

// No test may depend on what the owner's content says.
process.env.CONTENT_DIR = 'tests/fixtures/site';

export default {
  roots: ['src', 'netlify', 'scripts', 'tests'],
  testRegex: '\\.test\\.tsx?$',
  testPathIgnorePatterns: ['<rootDir>/tests/spec/'],
  moduleFileExtensions: ['js', 'mjs', 'cjs', 'ts', 'mts', 'tsx', 'json', 'node'],
  transform: {
    '\\.mts$': ['@swc/jest', { ...swc, jsc: { ...swc.jsc, parser: { syntax: 'typescript' } } }],
    '\\.m?[jt]sx?$': ['@swc/jest', swc],
  },
  // The unified family ships only ES modules, so packages are transformed too, bar the heaviest CommonJS ones.
  transformIgnorePatterns: [
    'node_modules/(react|react-dom|jsdom|lodash|sharp|lucide-static|iconv-lite|elkjs)/',
  ],
  moduleNameMapper: {
    '\\.css$': '<rootDir>/tests/support/css-module.ts',
    '^gatsby$': '<rootDir>/tests/support/gatsby.tsx',
    // It offers nothing to require().
    '^pagefind$': '<rootDir>/node_modules/pagefind/lib/index.js',
  },
  // Tests that build the site share two cores and one fixture build at a time.
  maxWorkers: 1,
  testTimeout: 60_000,
};
