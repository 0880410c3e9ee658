import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { leftOutLibraries } from './scripts/packaging/left-out-libraries.mjs';

const license = { fileName: 'third-party-licenses.md' };

// Every library is bundled, so an installed copy needs nothing but Electron. A sandboxed preload must be one
// CommonJS file, and main starts sooner as one.
const bundled = { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } } as const;

// `index` starts `app` on the system's clock, and the end-to-end tests start it on their own.
const MAIN_ENTRIES = { index: 'src/main/index.ts', app: 'src/main/app.ts' };

const PAGES = ['src/renderer/index.html', 'src/renderer/projector.html'];

export default defineConfig({
  // Not minified, so that the log's stack traces name their functions.
  main: {
    plugins: [leftOutLibraries],
    build: { ...bundled, license, minify: false, lib: { entry: MAIN_ENTRIES } },
  },
  preload: { build: { ...bundled, minify: true } },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: PAGES,
        output: {
          // The task dialog must be up before the app's state waits for main, whichever chunks they land in.
          strictExecutionOrder: true,
          // Or what the two pages share would be cut into a dozen files, each one a request at launch.
          codeSplitting: { groups: [{ name: 'first', tags: ['$initial'], minShareCount: 2 }] },
          // With no hash, so that a worksheet can link to the Chinese type.
          assetFileNames: 'assets/[name][extname]',
        },
      },
    },
  },
});
