import { createRequire } from 'node:module';
import path from 'node:path';

/** The folder that holds `package.json` and `out`, wherever the package is installed. */
export const PACKAGE_FOLDER = path.dirname(createRequire(import.meta.url).resolve('primetime/package.json'));
