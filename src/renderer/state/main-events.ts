// Listens to the events that main sends, and starts the game that the command line asked for, if any.

import { setLanguage } from '../words/words.svelte';
import { app, boot } from './app.svelte';
import { startGame } from './games.svelte';
import { runMenuCommand } from './menu-commands';
import { task } from './task.svelte';

window.api.on('notices', (notices) => (app.notices = notices));
window.api.on('language', (language) => void setLanguage(language));
window.api.on('changed', () => void app.update(window.api.call('lobby')));
window.api.on('menu', (command) => task.current ?? runMenuCommand(command));
window.api.on('projector', ({ isOpen, hosted }) => {
  app.isProjecting = isOpen;
  if (hosted) app.onHosted?.(hosted);
});
window.api.on('hosted', (hosted) => app.onHosted?.(hosted));
window.api.on('launch', (source) => void startGame(source));
if (boot.launch) await startGame(boot.launch);
