import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Which folder may import which is in .dependency-cruiser.js.

// Without this, TypeScript works out the whole program's types again for each component. The parser reads it on loading.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = '1';
const { default: svelte } = await import('eslint-plugin-svelte');

const tests = ['**/*.test.ts', 'e2e/**'];

const CLOCKS = [
  { object: 'Date', property: 'now' },
  { object: 'performance', property: 'now' },
];
const THE_TIME_NOW = 'NewExpression[callee.name="Date"][arguments.length=0]';

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      ...ts.configs.recommendedTypeCheckedOnly.at(-1).rules,
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // ESLint cannot see the types of a component's props, which svelte-check does.
    files: ['**/*.svelte'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access'].map((kind) => [
        `@typescript-eslint/no-unsafe-${kind}`,
        'off',
      ]),
    ),
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['**/scripts/**', 'svelte/store'] }],
      // This rule is slow, and has nothing to find, since Svelte's stores cannot be imported.
      'svelte/require-store-reactive-access': 'off',
    },
  },
  {
    files: ['src/engine/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'process', 'window', 'document', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }, ...CLOCKS],
      'no-restricted-syntax': ['error', THE_TIME_NOW],
    },
  },
  {
    files: ['src/main/**'],
    ignores: [...tests, 'src/main/clock.ts'],
    rules: {
      // Releases carry a newer Electron than the tests may run on, and it may have dropped a deprecated call.
      '@typescript-eslint/no-deprecated': 'error',
      'no-restricted-properties': ['error', ...CLOCKS],
      'no-restricted-syntax': ['error', THE_TIME_NOW],
    },
  },
  {
    files: ['src/renderer/**'],
    ignores: tests,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '/(engine|contract)/(?!money$|result$|learning/bands$|deal/shown-prizes$|questions/packs/(pack|ticking)$|questions/kinds/(numeral|order)$|typed-number$|media$)',
              allowImportNamePattern: '^[A-Z][A-Z_]+$',
              allowTypeImports: true,
              message:
                'The renderer takes types, constants and display helpers from the engine, but no rules.',
            },
          ],
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':not(SvelteStyleElement) > SvelteText[value=/[A-Za-z]{2}/]',
          message: 'Words belong in src/messages.',
        },
      ],
    },
  },
  {
    files: ['src/phone/**'],
    ignores: tests,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/contract/phones$',
              allowTypeImports: true,
              message: 'The page takes only types from the contract, so that it loads no schema.',
            },
          ],
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':not(SvelteStyleElement) > SvelteText[value=/[A-Za-z]{2}/]',
          message: 'Words belong in src/phone/words.',
        },
      ],
    },
  },
);
