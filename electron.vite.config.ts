import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const license = { fileName: 'third-party-licenses.md' };

// Every library is bundled, so an installed copy needs nothing but Electron. A sandboxed preload must be one
// CommonJS file, and main starts sooner as one.
const bundled = {
  externalizeDeps: false,
  minify: true,
  rolldownOptions: { output: { format: 'cjs' } },
} as const;

export default defineConfig({
  main: {
    // electron-store loads these for its schemas and migrations. We use neither, and they are most of its weight.
    resolve: {
      alias: [
        {
          find: /^(ajv|ajv-formats|semver)(\/.*)?$/,
          replacement: path.resolve('src/main/storage/left-out.ts'),
        },
      ],
    },
    build: { ...bundled, license },
  },
  preload: { build: bundled },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: { license, minify: true, assetsInlineLimit: 0, modulePreload: false },
  },
});
