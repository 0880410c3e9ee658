import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { app, protocol } from 'electron';
import { APP_FOLDER } from './app-folder';

const SCHEME = 'primetime';
const APP_ORIGIN = `${SCHEME}://app`;

/** The address of the dev server, which `npm run dev` sets. An installed app ignores it. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = `${DEV_SERVER ?? APP_ORIGIN}/index.html`;
export const PROJECTOR_URL = `${DEV_SERVER ?? APP_ORIGIN}/projector.html`;
/** Only a build writes this file, so the dev server does not have it. */
export const LICENCES_URL = `${APP_ORIGIN}/licences.txt`;

const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.woff2': 'font/woff2',
};

const madePages = new Map<string, string>();

/**
 * Serves a page that main has made, such as a worksheet, at a temporary URL until `load` finishes. The page must
 * include its own content security policy.
 */
export async function whileServing(page: string, load: (url: string) => Promise<void>): Promise<void> {
  const url = `${APP_ORIGIN}/${randomUUID()}`;
  madePages.set(url, page);
  await load(url).finally(() => madePages.delete(url));
}

/** Registers the `primetime:` scheme. Electron allows this only before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function respondTo(url: string): Response {
  const made = madePages.get(url);
  if (made) return new Response(made, { headers: { 'content-type': 'text/html; charset=utf-8' } });
  // Accept only plain file names, so that no form of a path can reach outside the folder.
  const name =
    url.startsWith(APP_ORIGIN) && /^\/(assets\/)?\w[\w.-]*$/.exec(url.slice(APP_ORIGIN.length))?.[0];
  const file = name && path.join(APP_FOLDER, 'out/renderer', name);
  const contentType = file && CONTENT_TYPES[path.extname(file)];
  if (!contentType || !fs.existsSync(file)) return new Response(null, { status: 404 });
  const headers = {
    'content-type': `${contentType}; charset=utf-8`,
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
  };
  return new Response(fs.readFileSync(file), { headers });
}

export function serveRenderer(): void {
  protocol.handle(SCHEME, ({ url }) => respondTo(url));
}
