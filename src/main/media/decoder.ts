// Pictures come from strangers' files, so main never decodes one. A sandboxed page does, which is in no window, has no
// bridge and has a process of its own. If it crashes or hangs, that one picture is refused and the next gets a new page.

import { session, WebContentsView } from 'electron';
import { LONGEST_SIDE } from '../../engine/questions/picture';
import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { DECODER_URL, serveRenderer } from '../window/protocol';

const IDLE_MS = 30_000;
/** The largest picture takes a few seconds on a slow computer. */
const PATIENCE_MS = 60_000;

interface Page {
  view: WebContentsView;
  loaded: Promise<void>;
}

function openPage(): Page {
  // A session of its own keeps Chromium from putting the page into the process of the app's window.
  const ownSession = session.fromPartition('decoder');
  serveRenderer(ownSession);
  const view = new WebContentsView({
    webPreferences: { session: ownSession, sandbox: true, spellcheck: false, backgroundThrottling: false },
  });
  return { view, loaded: view.webContents.loadURL(DECODER_URL) };
}

/** Opens the page when a picture comes, and closes it when none has come for a while. */
export class Decoder {
  private page: Page | null = null;
  private idleTimer: NodeJS.Timeout | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly onFailure: (error: unknown) => void) {}

  /** Gives the picture upright and no larger than `LONGEST_SIDE`, as a PNG or a JPEG. Pictures take turns. */
  redraw(bytes: Uint8Array): Promise<Result<Uint8Array, Message>> {
    const redrawn = this.latest.then(() => this.redrawNow(bytes));
    this.latest = redrawn;
    return redrawn;
  }

  private async redrawNow(bytes: Uint8Array): Promise<Result<Uint8Array, Message>> {
    clearTimeout(this.idleTimer);
    try {
      const original = Buffer.from(bytes).toString('base64');
      const reply = await this.run(`redrawPicture("${original}", ${LONGEST_SIDE})`);
      return typeof reply === 'string'
        ? ok(Buffer.from(reply, 'base64'))
        : refuse(message('picture.unreadable'));
    } catch (error) {
      this.onFailure(error);
      this.close();
      return refuse(message('picture.notOpened'));
    } finally {
      this.idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
    }
  }

  /** Runs a script in the page. Electron's own promise would never settle if the page crashed. */
  private run(script: string): Promise<unknown> {
    if (this.page?.view.webContents.isCrashed()) this.close();
    const { view, loaded } = (this.page ??= openPage());
    const contents = view.webContents;
    let timer: NodeJS.Timeout | undefined;
    let onCrash = (): void => {};
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('The decoder did not answer.')), PATIENCE_MS).unref();
      onCrash = () => reject(new Error('The decoder crashed.'));
      contents.once('render-process-gone', onCrash);
      loaded.then(() => contents.executeJavaScript(script)).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      contents.off('render-process-gone', onCrash);
    });
  }

  private close(): void {
    this.page?.view.webContents.close();
    this.page = null;
  }
}
