import type { ContextMenuParams, MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../contract/menu';
import type { MessageId } from '../../messages/message';
import type { Words } from '../../messages/words';

/** The menu roles that the catalogue has a label for. Electron's own labels are in English only. */
type Role = {
  [Name in NonNullable<Item['role']>]: `role.${Name}` extends MessageId ? Name : never;
}[NonNullable<Item['role']>];

interface MenuActions {
  send: (command: MenuCommand) => void;
  openLogFolder: () => void;
}

const separator: Item = { type: 'separator' };

const roles = (words: Words, ...names: Role[]): Item[] =>
  names.map((role) => ({ role, label: words.t(`role.${role}`) }));

const withRole = (words: Words, role: Role, rest: Item): Item => ({
  role,
  label: words.t(`role.${role}`),
  ...rest,
});

function editMenu(words: Words, isMac: boolean): Item {
  const shared = [...roles(words, 'undo', 'redo'), separator, ...roles(words, 'cut', 'copy', 'paste')];
  const substitutions = [
    ...roles(words, 'showSubstitutions'),
    separator,
    ...roles(words, 'toggleSmartQuotes', 'toggleSmartDashes', 'toggleTextReplacement'),
  ];
  const rest = isMac
    ? [
        ...roles(words, 'pasteAndMatchStyle', 'delete', 'selectAll'),
        separator,
        { label: words.t('menu.substitutions'), submenu: substitutions },
        { label: words.t('menu.speech'), submenu: roles(words, 'startSpeaking', 'stopSpeaking') },
      ]
    : [...roles(words, 'delete'), separator, ...roles(words, 'selectAll')];
  return withRole(words, 'editMenu', { submenu: [...shared, ...rest] });
}

export function menuTemplate(
  platform: NodeJS.Platform,
  words: Words,
  { send, openLogFolder }: MenuActions,
): Item[] {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const isMac = platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
  const about = item(words.t('about.title'), 'about');
  const settings = item(words.t('menu.settings'), 'settings', 'CmdOrCtrl+,');
  const quit = withRole(words, 'quit', platform === 'win32' ? { label: words.t('menu.exit') } : {});
  return [
    ...onMac({
      label: words.t('app.name'),
      submenu: [
        ...[about, separator, settings, separator],
        ...roles(words, 'services', 'hide', 'hideOthers', 'unhide'),
        separator,
        { ...quit, label: words.t('menu.quitByName') },
      ],
    }),
    {
      label: words.t('menu.game'),
      submenu: [
        item(words.t('frame.home'), 'home', 'CmdOrCtrl+Shift+H'),
        item(words.t('menu.code'), 'code', 'CmdOrCtrl+G'),
        item(words.t('menu.practice'), 'practice'),
        item(words.t('menu.worksheet'), 'worksheet', 'CmdOrCtrl+P'),
        item(words.t('menu.players'), 'players'),
        separator,
        item(words.t('learn.title'), 'learn'),
        item(words.t('progress.title'), 'progress'),
        item(words.t('class.title'), 'class'),
        item(words.t('host.title'), 'host'),
        item(words.t('packs.title'), 'questions'),
        item(words.t('scores.title'), 'scores'),
        item(words.t('history.title'), 'history'),
        ...onMac(separator, withRole(words, 'close', { accelerator: 'Cmd+W' })),
        ...elsewhere(separator, settings, separator, quit),
      ],
    },
    editMenu(words, isMac),
    { label: words.t('menu.view'), submenu: roles(words, 'togglefullscreen') },
    ...onMac(
      withRole(words, 'windowMenu', {
        submenu: [...roles(words, 'minimize', 'zoom'), separator, ...roles(words, 'front')],
      }),
    ),
    withRole(words, 'help', {
      submenu: [
        item(words.t('menu.rules'), 'help', 'F1'),
        { label: words.t('menu.logFolder'), click: openLogFolder },
        ...elsewhere(separator, about),
      ],
    }),
  ];
}

/** Builds the right-click menu: editing commands in a text field, Copy on selected text, and nothing elsewhere. */
export function contextMenuTemplate({ isEditable, editFlags }: ContextMenuParams, words: Words): Item[] {
  const item = (role: Role, enabled: boolean): Item => withRole(words, role, { enabled });
  if (!isEditable) return editFlags.canCopy ? [item('copy', true)] : [];
  return [
    item('undo', editFlags.canUndo),
    separator,
    item('cut', editFlags.canCut),
    item('copy', editFlags.canCopy),
    item('paste', editFlags.canPaste),
    separator,
    item('selectAll', editFlags.canSelectAll),
  ];
}
