import { app, type OnBeforeRequestListenerDetails } from 'electron';
import { DEV_SERVER, PICTURES_URL } from './protocol';
import { mayLoadPicture } from './shown-pictures';

const OUTSIDE_URLS = ['http', 'https', 'ws', 'wss', 'file'].map((scheme) => `${scheme}://*/*`);

const isForShownPicture = ({ url, webContents }: OnBeforeRequestListenerDetails): boolean =>
  url.startsWith(PICTURES_URL) &&
  webContents !== undefined &&
  mayLoadPicture(url.slice(PICTURES_URL.length), webContents);

/**
 * Denies every window all permissions, navigation, new windows, network requests and pictures that it has not been
 * shown. Call this before the app is ready, or the first session would be created without these rules.
 */
export function lockDown(): void {
  // Turn off proxy discovery, which is itself a network request on some systems.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
    session.setPermissionCheckHandler(() => false);
    // Even when it is off, the spell checker downloads a dictionary for each of its languages.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
    const urls = [`${PICTURES_URL}*`, ...(DEV_SERVER ? [] : OUTSIDE_URLS)];
    session.webRequest.onBeforeRequest({ urls }, (request, decide) =>
      decide({ cancel: !isForShownPicture(request) }),
    );
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      if (!DEV_SERVER) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
