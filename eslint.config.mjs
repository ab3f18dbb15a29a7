import js from '@eslint/js';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const extensions = ['.ts', '.tsx'];
const TESTS = ['**/*.test.{ts,tsx}', 'tests/**', 'netlify/tests/**', 'cypress/**', 'cypress.config.ts'];

/** Imports point one way. Each folder of src/ lists those that it may import, besides `text`, which all may. */
const SHARED = ['versions', 'advisory', 'inventory', 'blog', 'calendar', 'contact', 'search'];
const LAYERS = {
  text: [],
  search: [],
  calendar: [],
  contact: [],
  versions: [],
  advisory: ['versions', 'calendar'],
  formats: ['advisory', 'versions', 'calendar'],
  inventory: ['formats', 'advisory', 'versions', 'calendar'],
  blog: ['advisory', 'calendar'],
  pipeline: ['formats', 'advisory', 'versions', 'calendar'],
  site: ['pipeline', 'formats', ...SHARED],
  review: ['site', 'pipeline', 'formats', ...SHARED],
  publish: ['review', 'site', 'pipeline', 'formats', ...SHARED],
  gatsby: ['publish', 'site', 'pipeline', 'formats', ...SHARED],
  cli: ['site', 'pipeline', 'formats', ...SHARED],
  components: SHARED,
  templates: ['components', ...SHARED],
};
/** These reach the browser, so from the build's layers they may import types and nothing else. */
const IN_BROWSER = ['blog', 'contact', 'search', 'components', 'templates'];
const TYPES_FOR_BROWSER = ['pipeline', 'site'];

function layer([name, allowed]) {
  const barred = [...Object.keys(LAYERS), 'scripts', 'netlify'].filter(
    (other) => other !== name && other !== 'text' && !allowed.includes(other),
  );
  const patterns = barred.map((other) => ({
    regex: `^(\\.\\./)+${other}(/|$)`,
    allowTypeImports: TYPES_FOR_BROWSER.includes(other) && IN_BROWSER.includes(name),
    message: `src/${name} may import only from: ${allowed.join(', ') || 'itself'}.`,
  }));
  return {
    files: [`src/${name}/**`],
    ignores: TESTS,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['.cache', '.netlify', 'public'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.{ts,tsx,mts}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX, 'react-hooks': reactHooks },
    settings: {
      'import-x/extensions': extensions,
      'import-x/resolver-next': [createNodeResolver({ extensions })],
    },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'react-hooks/exhaustive-deps': 'error',
      'react-hooks/rules-of-hooks': 'error',
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: { process: 'readonly', setTimeout: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  Object.entries(LAYERS).map(layer),
);
