import { app, session } from 'electron';
import { DEV_SERVER } from './protocol';

/** No permissions, no navigation, no new windows and no network. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  if (!DEV_SERVER) {
    const urls = ['http', 'https', 'ws', 'wss', 'file'].map((scheme) => `${scheme}://*/*`);
    defaultSession.webRequest.onBeforeRequest({ urls }, (_request, decide) => decide({ cancel: true }));
  }
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      if (!DEV_SERVER) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
