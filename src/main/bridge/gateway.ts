// The bridge joins main to the contract in src/contract. Every call from a window arrives here, on one IPC channel. The
// gateway checks it, and runs its handler in one database transaction, which is committed before the reply is sent. The
// handlers are in the other files of this folder, a file for each area.

import { ipcMain, type BrowserWindow, type WebFrameMain } from 'electron';
import * as v from 'valibot';
import { refuse } from '../../engine/result';
import {
  CALLS,
  OPENING_CALLS,
  PROJECTOR_CALLS,
  type CallName,
  type Events,
  type Handlers,
  type Reply,
} from '../../contract/calls';
import { message } from '../../messages/message';
import type { Log } from '../log/log';
import type { Storage } from '../storage/storage';
import type { Tasks } from '../maintenance/tasks';
import type { Projector } from '../window/projector';
import { PAGE_URL, PROJECTOR_URL } from '../window/protocol';
import { prepareToTakeBack, showPicturesIn } from '../window/shown-pictures';

const isCallName = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(CALLS, name);

const isPageIn = (window: BrowserWindow | null, url: string, frame: WebFrameMain | null): boolean =>
  window !== null && !window.isDestroyed() && frame === window.webContents.mainFrame && frame.url === url;

function dispatch<Name extends CallName>(
  handlers: Handlers,
  name: Name,
  payload: unknown,
): Reply<Name> | Promise<Reply<Name>> {
  const request = v.safeParse(CALLS[name].request, payload);
  if (!request.success) return refuse(message('bridge.malformed', { detail: request.issues[0].message }));
  return handlers[name](request.output);
}

/** `start` may reply only that another game is in the way. The window then stays where it was, perhaps in the editor. */
const opensGame = (name: CallName, reply: Reply<CallName>): boolean =>
  OPENING_CALLS.includes(name) && reply.ok && !Object.hasOwn(reply.value as object, 'inTheWay');

/** Starts listening for calls. It checks the sender, whether that window may make the call, and the payload. */
export function openGateway(
  window: BrowserWindow,
  handlers: Handlers,
  { storage, tasks, projector }: { storage: Storage; tasks: Tasks; projector: Projector },
  log: Log,
): void {
  ipcMain.handle('call', async ({ sender, senderFrame }, name: unknown, payload: unknown) => {
    const isAllowed =
      isPageIn(window, PAGE_URL, senderFrame) ||
      (isPageIn(projector.window, PROJECTOR_URL, senderFrame) &&
        PROJECTOR_CALLS.some((call) => call === name));
    if (!isAllowed) return refuse(message('bridge.stranger'));
    if (!isCallName(name)) return refuse(message('bridge.noSuchCall'));
    // Send the current task again, because a page that has just loaded has missed it and would wait with no dialog.
    if (tasks.current) push(window, 'task', tasks.current);
    await tasks.idle;
    try {
      const takeBackPictures = prepareToTakeBack();
      const reply = await storage.act(() => dispatch(handlers, name, payload));
      if (opensGame(name, reply)) takeBackPictures();
      showPicturesIn(reply, sender);
      return reply;
    } catch (error) {
      log.write(`The call ${name} failed`, error);
      return refuse(
        message('bridge.failed', { detail: error instanceof Error ? error.message : String(error) }),
      );
    }
  });
}

export function push<Name extends keyof Events>(
  window: BrowserWindow,
  name: Name,
  payload: Events[Name],
): void {
  if (window.isDestroyed()) return;
  showPicturesIn(payload, window.webContents);
  window.webContents.send(name, payload);
}
