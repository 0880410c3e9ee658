import { app, BrowserWindow } from 'electron';

// The baseline: one window of Primetime's size, with one word in it.
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 760 });
  // Or it would download a dictionary.
  window.webContents.session.setSpellCheckerLanguages([]);
  return window.loadFile('index.html');
});
