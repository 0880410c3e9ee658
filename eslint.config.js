import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', 'e2e/**'];
const forbidImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});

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
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/engine/**'],
    ignores: tests,
    rules: {
      ...forbidImports({
        regex: '^(node:|electron|svelte)|/(main|preload|renderer|cli)/',
        message: 'The engine is pure: imports point at it, never out of it.',
      }),
      'no-restricted-globals': ['error', 'process', 'window', 'document', 'performance', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': ['error', 'NewExpression[callee.name="Date"][arguments.length=0]'],
    },
  },
  {
    files: ['src/cli/**'],
    ignores: tests,
    rules: forbidImports({
      regex: '^electron|/(main|preload|renderer)/',
      message: 'The command line runs on plain Node.',
    }),
  },
  {
    files: ['src/renderer/**'],
    ignores: tests,
    rules: forbidImports({
      regex: '^(node:|electron)|/(main|preload|cli)/|/engine/(?!money$|names$)',
      allowTypeImports: true,
      message: 'The renderer takes only types and display helpers from the rest of the app.',
    }),
  },
);
