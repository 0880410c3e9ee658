import { app } from 'electron';
import { DEV_SERVER } from './protocol';

const OUTSIDE_URLS = ['http', 'https', 'ws', 'wss', 'file'].map((scheme) => `${scheme}://*/*`);

/**
 * Denies every window all permissions, navigation, new windows and network requests. Call this before the app is ready,
 * or the first session would be created without these rules.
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
    if (!DEV_SERVER) {
      session.webRequest.onBeforeRequest({ urls: OUTSIDE_URLS }, (_request, decide) =>
        decide({ cancel: true }),
      );
    }
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      if (!DEV_SERVER) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
