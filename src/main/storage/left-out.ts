// The build puts this in place of electron-store's schema and migration libraries: see electron.vite.config.ts.
export const Ajv2020 = undefined;
export default {};
