import type { ContextMenuParams, MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../preload/contract';

const line: Item = { type: 'separator' };

interface MenuActions {
  send(command: MenuCommand): void;
  openLogFolder(): void;
}

export function menuTemplate(platform: NodeJS.Platform, { send, openLogFolder }: MenuActions): Item[] {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const isMac = platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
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
        ...onMac(line, { role: 'close', accelerator: 'Cmd+W' }),
        ...elsewhere(line, settings, line, { role: 'quit' }),
      ],
    },
    { role: 'editMenu' },
    { label: '&View', submenu: [{ role: 'togglefullscreen' }] },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        item('Rules and Keys', 'help', 'F1'),
        { label: 'Open Log Folder', click: openLogFolder },
        ...elsewhere(line, about),
      ],
    },
  ];
}

/** For a right click: editing in a text field, Copy on selected text, and nothing elsewhere. */
export function contextMenuTemplate({ isEditable, editFlags }: ContextMenuParams): Item[] {
  const copy: Item = { role: 'copy', enabled: editFlags.canCopy };
  if (!isEditable) return editFlags.canCopy ? [copy] : [];
  return [
    { role: 'undo', enabled: editFlags.canUndo },
    line,
    { role: 'cut', enabled: editFlags.canCut },
    copy,
    { role: 'paste', enabled: editFlags.canPaste },
    line,
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}
