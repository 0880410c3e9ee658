import { MENU_SCREENS, type MenuCommand, type MenuScreen } from '../../contract/menu';
import { app } from './app.svelte';
import { startPractice } from './games.svelte';

const isScreen = (command: MenuCommand): command is MenuScreen =>
  MENU_SCREENS.some((name) => name === command);

/** Does what an item of the app's menu does. A button that does the same thing calls this too. */
export function runMenuCommand(command: MenuCommand): void {
  if (isScreen(command)) void app.go({ name: command });
  else if (command === 'practice') startPractice(app.lobby.ticked);
  else app.dialog = { name: command };
}
