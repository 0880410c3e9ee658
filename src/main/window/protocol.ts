import fs from 'node:fs/promises';
import path from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'primetime';
export const APP_ORIGIN = `${SCHEME}://app`;

/** Set by `npm run dev`, and never honoured in an installed app. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = `${DEV_SERVER ?? APP_ORIGIN}/index.html`;

const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function serveRenderer(): void {
  const root = path.join(app.getAppPath(), 'out/renderer');
  protocol.handle(SCHEME, async ({ url }) => {
    // Plain names only, so that no spelling of a path can leave the folder.
    const file =
      url.startsWith(APP_ORIGIN) && /^\/(assets\/)?\w[\w.-]*$/.exec(url.slice(APP_ORIGIN.length))?.[0];
    const type = file && CONTENT_TYPES[path.extname(file)];
    const body = type && (await fs.readFile(path.join(root, file)).catch(() => null));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'content-type': type,
        'content-security-policy': CONTENT_SECURITY_POLICY,
        'x-content-type-options': 'nosniff',
      },
    });
  });
}
