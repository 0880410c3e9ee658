import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { leftOutLibraries } from './scripts/packaging/left-out-libraries.mjs';
import { licenceNotices } from './scripts/packaging/licence-notices.mjs';

// The renderer is built last, so it writes one file for all three bundles. Electron is in none of them, and nor
// are the packages that the Quiz's bank is made from.
const notices = licenceNotices(
  ['electron', 'countries-list', 'flag-icons', 'periodic-table-data', 'world-atlas'].map(
    (name) => `node_modules/${name}`,
  ),
);

// Rolldown warns when plug-ins take most of a slow build. Compiling Svelte always does, and is no fault.
const checks = { bundlerTimings: false };

// Every library is bundled, so an installed copy needs nothing but Electron. A sandboxed preload must be one
// CommonJS file, and main starts sooner as one.
const bundled = { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } } as const;

// `index` starts `app` on the system's clock, and the end-to-end tests start it on their own.
const MAIN_ENTRIES = { index: 'src/main/index.ts', app: 'src/main/app.ts' };

// The log's stack traces must name their functions. ASCII loads as one byte a character.
const KEEPING_NAMES = { mangle: false, compress: false, codegen: { asciiOnly: true } };

// The paths are absolute, because the dev server would look for relative ones inside src/renderer.
const PAGES = ['index.html', 'projector.html', 'decoder.html'].map((page) =>
  path.resolve('src/renderer', page),
);

// Temml's own font forbids commercial use. Noto Sans Math has the same script letters and primes.
const FONT_SUBSTITUTES = {
  'Temml.woff2': path.resolve(
    'node_modules/@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2',
  ),
};

export default defineConfig({
  main: {
    plugins: [leftOutLibraries, notices.collect],
    build: {
      ...bundled,
      lib: { entry: MAIN_ENTRIES },
      rolldownOptions: { checks, output: { ...bundled.rolldownOptions.output, minify: KEEPING_NAMES } },
    },
  },
  preload: { plugins: [notices.collect], build: { ...bundled, minify: true } },
  renderer: {
    plugins: [svelte({ configFile: false }), notices.write],
    resolve: { alias: FONT_SUBSTITUTES },
    build: {
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: PAGES,
        checks,
        output: {
          // The task dialog must be up before the app's state waits for main, whichever chunks they land in.
          strictExecutionOrder: true,
          // One file holds all that a launch needs, and another holds the boards, which both windows draw. Each would
          // otherwise be cut into many files, and every file is a request.
          codeSplitting: {
            groups: [
              { name: 'first', test: /renderer[\\/]main\.ts$/ },
              { name: 'boards', test: /renderer[\\/]shows[\\/]\w+[\\/]board[\\/]/ },
            ],
          },
          // With no hash, so that a worksheet can link to the Chinese type.
          assetFileNames: 'assets/[name][extname]',
        },
      },
    },
  },
});
