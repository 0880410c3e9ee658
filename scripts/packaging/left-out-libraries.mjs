const STUB = '\0left-out';
const LEFT_OUT = /^(ajv|ajv-formats|semver)(\/|$)/;
/** electron-store is a thin layer over `conf`, which does the importing. */
const STORE = /[\\/]node_modules[\\/]conf[\\/]/;

/**
 * Replaces ajv and semver with empty modules when electron-store imports them. They are most of its size, and serve its
 * schemas and migrations, which the app does not use. Any other importer gets the real library.
 * @type {import('vite').Plugin}
 */
export const leftOutLibraries = {
  name: 'left-out-libraries',
  enforce: 'pre',
  resolveId: (name, importer) => (LEFT_OUT.test(name) && STORE.test(importer ?? '') ? STUB : null),
  load: (id) => (id === STUB ? 'export const Ajv2020 = undefined; export default {};' : null),
};
