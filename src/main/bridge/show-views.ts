import type { Projection, ShownHosted } from '../../contract/hosting';
import type { LiveShow } from '../hosting/live-show';
import type { AppLanguage } from '../language';
import type { Players } from '../players/players';
import type { Storage } from '../storage/storage';
import type { Projector } from '../window/projector';
import { keepDisplayAwake } from '../window/stay-awake';

/** Decides what the room can see. It is the one way that anything reaches the projector's window. */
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
    const { hosted, players, language } = this.parts;
    return { ...hosted.forRoom, settings: players.settings, language: language.choice };
  }

  /** The show for the host's window, with its secrets only while the room cannot see that window. */
  get forHost(): ShownHosted | null {
    const { hosted, projector } = this.parts;
    return hosted.forHost(projector.isConsolePrivate);
  }

  /** It waits for the action's commit, so that the room never sees a step that a kill could lose. */
  update(): void {
    const { storage, hosted, projector } = this.parts;
    // A room can talk over one question for longer than a laptop waits.
    keepDisplayAwake(hosted.isUnderWay || projector.isOpen);
    if (!projector.window) return;
    const { projection } = this;
    void storage.database.settled.then(() => projector.window?.webContents.send('projection', projection));
  }
}
