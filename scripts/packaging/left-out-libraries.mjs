const STUB = '\0left-out';
const LEFT_OUT = /^(ajv|ajv-formats|semver)(\/|$)/;
/** electron-store is a thin layer over `conf`, which does the importing. */
const STORE = /[\\/]node_modules[\\/]conf[\\/]/;

/**
 * electron-store loads these for its schemas and migrations. We use neither, and they are most of its weight.
 * Any other importer gets the real library.
 * @type {import('vite').Plugin}
 */
export const leftOutLibraries = {
  name: 'left-out-libraries',
  enforce: 'pre',
  resolveId: (name, importer) => (LEFT_OUT.test(name) && STORE.test(importer ?? '') ? STUB : null),
  load: (id) => (id === STUB ? 'export const Ajv2020 = undefined; export default {};' : null),
};
