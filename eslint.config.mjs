import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**', 'netlify/tests/**', 'cypress/**', 'cypress.config.ts'];

/** Imports point one way. Each folder of src/ lists those that it may import. */
const LAYERS = {
  calendar: [],
  contact: [],
  advisory: ['calendar'],
  blog: ['advisory'],
  pipeline: ['advisory', 'calendar'],
  cli: ['pipeline', 'advisory', 'calendar'],
  build: ['pipeline', 'advisory', 'blog', 'calendar', 'contact'],
  components: ['advisory', 'blog', 'calendar', 'contact'],
  templates: ['components', 'advisory', 'blog', 'calendar', 'contact'],
};
const IN_BROWSER = ['blog', 'contact', 'components', 'templates'];

function layer([name, allowed]) {
  const barred = [...Object.keys(LAYERS), 'scripts', 'netlify'].filter(
    (other) => other !== name && !allowed.includes(other),
  );
  const patterns = barred.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    allowTypeImports: other === 'pipeline' && IN_BROWSER.includes(name),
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
    plugins: { 'react-hooks': reactHooks },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'react-hooks/rules-of-hooks': 'error',
    },
  },
  Object.entries(LAYERS).map(layer),
);
