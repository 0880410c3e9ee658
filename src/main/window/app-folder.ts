import path from 'node:path';

/** The folder that holds `out` and `resources`. Every file of main is built into `out/main`. */
export const APP_FOLDER = path.join(import.meta.dirname, '../..');
