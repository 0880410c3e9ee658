import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../preload/contract';

export function menuTemplate(platform: NodeJS.Platform, send: (command: MenuCommand) => void): Item[] {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const isMac = platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
  const line: Item = { type: 'separator' };
  const about = item('About Primetime', 'about');
  const settings = item('Settings…', 'settings', 'CmdOrCtrl+,');
  return [
    ...onMac({
      label: 'Primetime',
      submenu: [
        ...[about, line, settings, line],
        ...(['services', 'hide', 'hideOthers', 'unhide'] as const).map((role) => ({ role })),
        line,
        { role: 'quit' },
      ],
    }),
    {
      label: '&Game',
      submenu: [
        item('Home', 'home', 'CmdOrCtrl+Shift+H'),
        item('Play a Game Code…', 'code', 'CmdOrCtrl+G'),
        item('Practice…', 'practice'),
        item('Worksheet…', 'worksheet', 'CmdOrCtrl+P'),
        item('Players…', 'players'),
        line,
        item('Scores', 'scores'),
        item('History', 'history'),
        item('Progress', 'progress'),
        ...elsewhere(line, settings, line, { role: 'quit' }),
      ],
    },
    { role: 'editMenu' },
    { label: '&View', submenu: [{ role: 'togglefullscreen' }] },
    ...onMac({ role: 'windowMenu' }),
    { role: 'help', submenu: [item('Rules and Keys', 'help', 'F1'), ...elsewhere(line, about)] },
  ];
}
