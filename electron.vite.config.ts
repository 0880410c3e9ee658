import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// Every library is bundled, so an installed copy needs nothing but Electron.
const bundled = { externalizeDeps: false, license: { fileName: 'third-party-licenses.md' } };

export default defineConfig({
  main: {
    build: {
      ...bundled,
      // The command line shares this build and runs on plain Node.
      target: 'node20',
      rolldownOptions: { input: { index: 'src/main/index.ts', cli: 'src/cli/index.ts' } },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: { license: bundled.license, minify: true, assetsInlineLimit: 0, modulePreload: false },
  },
});
