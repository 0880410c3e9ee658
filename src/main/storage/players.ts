import { randomUUID } from 'node:crypto';
import { newPlayer, parseName, type Player, type Remembered } from '../../engine/records/player';
import { ok, present, refuse, type Result } from '../../engine/result';
import { DEFAULT_SETTINGS } from '../../contract/settings';
import type { Message } from '../../messages/message';
import type { StoredSettings } from './schemas';
import type { Storage } from './storage';

const NO_SUCH_PLAYER = refuse({ id: 'players.gone' });

/** Who is on this computer, who is playing, and the settings that they share. */
export class Players {
  constructor(private readonly storage: Storage) {}

  get current(): Player {
    const { players, settings } = this.storage;
    return players.get(settings.get('settings')?.playerId ?? '') ?? present(players.all()[0]);
  }

  get settings(): StoredSettings {
    return {
      id: 'settings',
      ...DEFAULT_SETTINGS,
      ...this.storage.settings.get('settings'),
      playerId: this.current.id,
    };
  }

  changeSettings(change: Partial<StoredSettings>): void {
    this.storage.settings.put({ ...this.settings, ...change });
  }

  add(typedName: string): Result<null, Message> {
    const name = parseName(typedName, this.storage.players.all());
    if (!name.ok) return name;
    const player = newPlayer(randomUUID(), name.value);
    this.storage.players.put(player);
    return this.switchTo(player.id);
  }

  rename(id: string, typedName: string): Result<null, Message> {
    const { players } = this.storage;
    const player = players.get(id);
    if (!player) return NO_SUCH_PLAYER;
    const name = parseName(
      typedName,
      players.all().filter((other) => other !== player),
    );
    if (!name.ok) return name;
    players.put({ ...player, name: name.value });
    return ok(null);
  }

  switchTo(playerId: string): Result<null, Message> {
    if (!this.storage.players.get(playerId)) return NO_SUCH_PLAYER;
    this.changeSettings({ playerId });
    return ok(null);
  }

  remember(change: Partial<Remembered>): void {
    const player = this.current;
    this.storage.players.put({ ...player, remembered: { ...player.remembered, ...change } });
  }

  delete(id: string): Result<null, Message> {
    const { players, openGames, abandoned, history, scores } = this.storage;
    if (!players.get(id)) return NO_SUCH_PLAYER;
    for (const file of [openGames, abandoned]) {
      for (const game of file.all()) if (game.playerId === id) file.delete(game.id);
    }
    history.deletePlayer(id);
    scores.delete(id);
    players.delete(id);
    this.storage.ensurePlayers();
    return this.switchTo(this.current.id);
  }
}
