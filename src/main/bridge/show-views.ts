import type { BrowserWindow } from 'electron';
import type { Projection, ShownHosted } from '../../contract/hosting';
import type { LiveShow } from '../hosting/live-show';
import type { AppLanguage } from '../language';
import type { Phones } from '../phones/phones';
import type { Players } from '../players/players';
import { findPlan } from '../storage/sql/host-plan';
import type { Storage } from '../storage/storage';
import type { Projector } from '../window/projector';
import { keepDisplayAwake } from '../window/stay-awake';
import { push } from './gateway';

/** A room of phones can answer in an instant. The windows are told at most this often, so that they keep drawing. */
const PHONE_NEWS_MS = 120;

/** Decides which view of the hosted show each window gets. Nothing reaches the projector's window in any other way. */
export class ShowViews {
  private phoneNews: NodeJS.Timeout | null = null;

  constructor(
    private readonly parts: {
      storage: Storage;
      language: AppLanguage;
      players: Players;
      hosted: LiveShow;
      projector: Projector;
      phones: Phones;
      window: BrowserWindow;
    },
  ) {}

  get projection(): Projection {
    const { storage, hosted, players, language, phones } = this.parts;
    const { forRoom } = hosted;
    const { look } = forRoom.room ?? storage.database.read(findPlan);
    return { ...forRoom, look, door: phones.forRoom, settings: players.settings, language: language.choice };
  }

  /** The show for the host's window, with its secrets only while the room cannot see that window. */
  get forHost(): ShownHosted | null {
    const { hosted, projector, phones } = this.parts;
    const shown = hosted.forHost(projector.isConsolePrivate);
    return shown && { ...shown, door: phones.forHost };
  }

  /** Sends the projector and the phones their views, after a call from the host's window. */
  update(): void {
    void this.parts.phones.update();
    this.project();
  }

  /** Sends both windows their views, after phones have changed the show. */
  updateFromPhones(): void {
    const { storage, window } = this.parts;
    const send = async (): Promise<void> => {
      await storage.database.settled;
      this.phoneNews = null;
      const { forHost } = this;
      if (forHost) push(window, 'hosted', forHost);
      this.project();
    };
    this.phoneNews ??= setTimeout(() => void send(), PHONE_NEWS_MS);
  }

  /** Sends the projector its view. It waits for the commit first, so that the room never sees a move that a crash could lose. */
  private project(): void {
    const { storage, hosted, projector } = this.parts;
    // Keep the display on, because a room can discuss one question for longer than a laptop waits before it sleeps.
    keepDisplayAwake(hosted.isUnderWay || projector.isOpen);
    if (!projector.window) return;
    const { projection } = this;
    void storage.database.settled.then(
      () => projector.window && push(projector.window, 'projection', projection),
    );
  }
}
