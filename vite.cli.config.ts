import { defineConfig } from 'vite';
import { licenceNotices } from './scripts/packaging/licence-notices.mjs';

// CommonJS, because Node takes about twice as long to start the same code as ES modules.
export default defineConfig({
  plugins: [licenceNotices().write],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    minify: true,
    rolldownOptions: {
      input: 'src/cli/index.ts',
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
