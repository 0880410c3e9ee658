import { defineConfig } from 'vite';

// CommonJS, because Node takes about twice as long to start the same code as ES modules.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    minify: true,
    license: { fileName: 'third-party-licenses.md' },
    rolldownOptions: {
      input: 'src/cli/index.ts',
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
