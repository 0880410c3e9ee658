import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { app, protocol, type Session, type WebContents } from 'electron';
import { pictureUrl } from '../../contract/media';
import { APP_FOLDER } from './app-folder';
import { showPicturesIn } from './shown-pictures';

const SCHEME = 'primetime';
const APP_ORIGIN = `${SCHEME}://app`;

/** The address of the dev server, which `npm run dev` sets. An installed app ignores it. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = `${DEV_SERVER ?? APP_ORIGIN}/index.html`;
export const PROJECTOR_URL = `${DEV_SERVER ?? APP_ORIGIN}/projector.html`;
export const DECODER_URL = `${DEV_SERVER ?? APP_ORIGIN}/decoder.html`;
/** A picture's address is this, and then the name of its file. */
export const PICTURES_URL = pictureUrl({ file: '' });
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
 * Loads a page that main has made, such as a worksheet, from a temporary URL. The page may load the pictures that it
 * names. It must include its own content security policy.
 */
export async function loadMadePage(page: string, contents: WebContents): Promise<void> {
  const url = `${APP_ORIGIN}/${randomUUID()}`;
  madePages.set(url, page);
  const afterEachAddress = page.split(PICTURES_URL).slice(1);
  showPicturesIn(
    afterEachAddress.map((rest) => ({ file: /^[\w.]*/.exec(rest)?.[0] })),
    contents,
  );
  await contents.loadURL(url).finally(() => madePages.delete(url));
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

type ReadPicture = (file: string) => Uint8Array<ArrayBuffer> | null;

/** The request has already passed `lockdown.ts`, which knows the page that it came from. */
function respondWithPicture(file: string, read: ReadPicture): Response {
  const bytes = read(file);
  const headers = {
    'content-type': file.endsWith('.png') ? 'image/png' : 'image/jpeg',
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
    // Otherwise Chromium's cache would still give a page a picture that has been taken back from it.
    'cache-control': 'no-store',
  };
  // A missing file is no error of the page's, which shows the picture's description instead.
  return new Response(bytes, { status: bytes ? 200 : 204, headers });
}

/**
 * Loads Node's `fetch`, which `protocol.handle` would otherwise load while the page waits for its first file. Call this
 * when the page's process is starting, and main has nothing else to do.
 */
export function warmUpProtocol(): void {
  void new Response('').body;
}

/** Serves the pages to a session, unless they are served already. Without `readPicture`, it gets no pictures. */
export function serveRenderer(session: Session, readPicture: ReadPicture = () => null): void {
  if (session.protocol.isProtocolHandled(SCHEME)) return;
  session.protocol.handle(SCHEME, ({ url }) =>
    url.startsWith(PICTURES_URL)
      ? respondWithPicture(url.slice(PICTURES_URL.length), readPicture)
      : respondTo(url),
  );
}
