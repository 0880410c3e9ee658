import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** The build rewrites syntax and nested CSS for these. `e2e/phone-page.spec.ts` looks for what it cannot rewrite. */
const OLDEST_BROWSERS = ['safari15', 'ios15', 'chrome96', 'firefox95'];

// Temml's own font forbids commercial use, and the page has only the device's fonts.
const withoutTemmlFont: Plugin = {
  name: 'without-temml-font',
  enforce: 'pre',
  transform: (css, file) =>
    file.endsWith('Temml-Local.css') ? css.replace(/@font-face\s*{.*?}/s, '') : null,
};

// The page that main serves to phones. Its files have fixed names, so that main can serve those and nothing else.
// It takes only packages that the windows take too, so the app's licence notices cover it.
export default defineConfig({
  root: 'src/phone',
  plugins: [withoutTemmlFont, svelte({ configFile: false })],
  build: {
    target: OLDEST_BROWSERS,
    outDir: '../../out/phone',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        entryFileNames: 'phone.js',
        assetFileNames: ({ names }) => (names[0]?.endsWith('.css') ? 'phone.css' : '[name][extname]'),
      },
    },
  },
});
