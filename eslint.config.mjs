import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'cypress/**'];

/** Each folder of the client, and those that it may not import. `app` has a rule of its own, below. */
const ABOVE = {
  features: ['pages'],
  api: ['pages', 'features', 'components'],
  components: ['pages', 'features', 'api'],
  lib: ['pages', 'features', 'api', 'components'],
};
const features = readdirSync(new URL('src/features', import.meta.url));

const sides = [
  { target: 'src', from: 'server', message: 'Client and server share only contract/.' },
  { target: 'server', from: 'src', message: 'Client and server share only contract/.' },
  { target: 'contract', from: ['src', 'server'], message: 'The contract depends on neither side.' },
];

const layers = [
  ...Object.entries(ABOVE).map(([folder, above]) => ({
    target: `src/${folder}`,
    from: above.map((name) => `src/${name}`),
    message: 'Imports go one way: app > pages > features > api, components > lib > contract.',
  })),
  ...features.map((feature) => ({
    target: `src/features/${feature}`,
    from: features.filter((other) => other !== feature).map((other) => `src/features/${other}/**/*.tsx`),
    message: 'A page puts features together. A feature may use another’s hooks and selectors only.',
  })),
  {
    target: ['src/!(lib)/**', 'src/*.tsx', 'src/lib/*.ts', 'src/lib/!(i18n)/**'],
    from: ['src/lib/i18n/en/**', 'src/lib/i18n/hi/**'],
    message: 'Take words from lib/i18n/t or lib/i18n/<area>, which follow the language.',
  },
  {
    target: 'server/adapters',
    from: ['server/modules', 'server/http'],
    message: 'An adapter knows no domain.',
  },
  { target: 'server/modules', from: 'server/demo', message: 'The market does not depend on its demo.' },
];

const zones = (...list) => ({
  'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: list }],
});

export default defineConfig(
  { ignores: ['dist', 'data', '.cache', 'coverage', 'bench/pages/.evershop'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js', '.mjs'] })],
    },
    rules: {
      ...zones(...sides, ...layers),
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // RTK Query spells "no argument" as void, and Immer drafts are changed with delete.
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  {
    files: ['{src,server,contract}/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
    },
  },
  { files: ['src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/**'],
    ignores: ['src/app/**', 'src/{index,draw}.tsx', 'src/lib/reloadIfStale.ts', ...TESTS],
    rules: {
      'no-restricted-globals': ['error', { name: 'fetch', message: 'Add an endpoint in src/api.' }],
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [{ group: ['**/app/**'], allowTypeImports: true, message: 'Only types come from app.' }],
        },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: TESTS, rules: zones(...sides) },
  // A command's type can be added only to Cypress's own namespace.
  {
    files: ['cypress/**'],
    rules: { '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }] },
  },
);
