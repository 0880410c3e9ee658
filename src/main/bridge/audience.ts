import type { Projection } from '../../contract/hosting';
import type { LiveHosted } from '../hosting/live-hosted';
import type { Players } from '../storage/players';
import type { Storage } from '../storage/storage';
import type { Projector } from '../window/projector';

/** The one way that anything reaches the projector's window. */
export class Audience {
  constructor(
    private readonly parts: { storage: Storage; players: Players; hosted: LiveHosted; projector: Projector },
  ) {}

  get projection(): Projection {
    const { hosted, players, storage } = this.parts;
    return { ...hosted.forRoom, settings: players.settings, voice: storage.voice };
  }

  /** Saves first, so that the room never sees a step that a kill could lose. */
  update(): void {
    const { storage, projector } = this.parts;
    if (!projector.window) return;
    storage.save();
    projector.window.webContents.send('projection', this.projection);
  }
}
