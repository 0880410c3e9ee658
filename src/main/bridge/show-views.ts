import type { Projection, ShownHosted } from '../../contract/hosting';
import type { LiveShow } from '../hosting/live-show';
import type { AppLanguage } from '../language';
import type { Players } from '../players/players';
import { findPlan } from '../storage/sql/host-plan';
import type { Storage } from '../storage/storage';
import type { Projector } from '../window/projector';
import { keepDisplayAwake } from '../window/stay-awake';
import { push } from './gateway';

/** Decides which view of the hosted show each window gets. Nothing reaches the projector's window in any other way. */
export class ShowViews {
  constructor(
    private readonly parts: {
      storage: Storage;
      language: AppLanguage;
      players: Players;
      hosted: LiveShow;
      projector: Projector;
    },
  ) {}

  get projection(): Projection {
    const { storage, hosted, players, language } = this.parts;
    const { forRoom } = hosted;
    const { look } = forRoom.room ?? storage.database.read(findPlan);
    return { ...forRoom, look, settings: players.settings, language: language.choice };
  }

  /** The show for the host's window, with its secrets only while the room cannot see that window. */
  get forHost(): ShownHosted | null {
    const { hosted, projector } = this.parts;
    return hosted.forHost(projector.isConsolePrivate);
  }

  /** Sends the projector its view. It waits for the commit first, so that the room never sees a move that a crash could lose. */
  update(): void {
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
