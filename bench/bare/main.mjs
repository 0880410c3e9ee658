import { app, BrowserWindow } from 'electron';

// The baseline app: a window of Primetime's size with one word in it. `--two` adds a window of the projector's size.
const SIZES = [
  { width: 1280, height: 760 },
  { width: 800, height: 450 },
];

void app.whenReady().then(() => {
  for (const size of SIZES.slice(0, process.argv.includes('--two') ? 2 : 1)) {
    const window = new BrowserWindow(size);
    // Turn off spell checking. Otherwise Electron downloads a dictionary.
    window.webContents.session.setSpellCheckerLanguages([]);
    void window.loadFile('index.html');
  }
});
