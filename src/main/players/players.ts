// The people who play on this computer, and which of them is playing now. There is always a current player: on a new
// install it is a new one, who is not stored until they have something to keep. An untouched install therefore adds no
// empty player when it imports another computer's data.

import { randomUUID } from 'node:crypto';
import { BADGE_STARS, isUnlocked, wornBadge, type BadgeId } from '../../engine/records/badges';
import {
  newPlayer,
  parseName,
  withRemembered,
  type Player,
  type Remembered,
} from '../../engine/records/player';
import { ok, refuse, type Result } from '../../engine/result';
import type { Lobby } from '../../contract/replies';
import { DEFAULT_SETTINGS, type Settings } from '../../contract/settings';
import { message, type Message } from '../../messages/message';
import type { AppLanguage } from '../language';
import type { Change } from '../storage/database';
import { playersWithBadges, starCountOf } from '../storage/sql/badges';
import type { Connection } from '../storage/sql/connection';
import { isDeleted, markDeleted } from '../storage/sql/deletions';
import { freeName, playersInNoClass, rivalsOf } from '../storage/sql/player-names';
import { addPlayer, changePlayer, findPlayer, hasPlayer } from '../storage/sql/players';
import type { Storage } from '../storage/storage';

const NO_SUCH_PLAYER = refuse({ id: 'players.gone' });

function addOutsideClasses(db: Connection, player: Player, now: number): void {
  if (!hasPlayer(db, player.id)) addPlayer(db, { ...player, name: freeName(db, player) }, now);
}

/** Lists, adds, renames and deletes players. It also gives the settings that they all share. */
export class Players {
  /**
   * The current player's id is kept in memory, so that another copy of the app cannot change who is playing in this
   * one.
   */
  private chosenId: string | undefined;
  private newcomerId = randomUUID();
  /** The player whose game in a night is on screen. See `giveTurnTo`. */
  private turnId: string | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly language: AppLanguage,
  ) {}

  /**
   * The current player, or a new and unstored one if every stored player is in a class. The first read that finds the player named in
   * the settings also sets `chosenId`. That cannot be done at launch, when the files may be unreadable or not yet
   * upgraded.
   */
  get current(): Player {
    const { database, settings } = this.storage;
    const { turnId } = this;
    const atTurn = turnId && database.read((db) => findPlayer(db, turnId));
    if (atTurn) return atTurn;
    const wanted = this.chosenId ?? settings.value.playerId ?? this.newcomerId;
    const stored = database.read(
      (db) => findPlayer(db, wanted) ?? findPlayer(db, playersInNoClass(db)[0]?.id ?? ''),
    );
    if (stored?.id === wanted) this.chosenId = wanted;
    if (stored) return stored;
    // If the last player was deleted, the new one gets a new id, so that an import does not take them for the same
    // person.
    const hasGone = (id: string): boolean => database.read((db) => isDeleted(db, { kind: 'player', id }));
    if (hasGone(this.newcomerId)) this.newcomerId = randomUUID();
    return newPlayer(
      hasGone(wanted) ? this.newcomerId : wanted,
      this.language.words.t('players.defaultName'),
    );
  }

  get list(): Lobby['players'] {
    const stored = this.storage.database.read(playersWithBadges);
    const { id, name } = this.current;
    if (stored.some((player) => player.id === id)) return stored;
    return [{ id, name, games: 0, badge: wornBadge(0) }, ...stored];
  }

  /** The current player, if they are the one that a new install made, and nobody has named them or played as them. */
  get placeholder(): Player | null {
    const { current } = this;
    if (current.name !== this.language.words.t('players.defaultName')) return null;
    return this.list.some(({ id, games }) => id === current.id && games > 0) ? null : current;
  }

  get settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.storage.settings.value };
  }

  /**
   * Writes a change that belongs to a player, storing the player first if they are new. If the player has been deleted
   * on another computer, the change is kept with them in Recently deleted.
   */
  writeFor(player: Player, change: Change): void {
    if (player.id === this.current.id && player.id !== this.turnId) this.choose(player.id);
    this.storage.database.write((db, now) => {
      addOutsideClasses(db, player, now);
      if (hasPlayer(db, player.id)) change(db, now);
    });
  }

  find(id: string): Player | undefined {
    const { current } = this;
    return id === current.id ? current : this.storage.database.read((db) => findPlayer(db, id));
  }

  add(typedName: string): Result<null, Message> {
    const id = randomUUID();
    const name = parseName(typedName, this.rivalsOf(id));
    if (!name.ok) return name;
    const player = newPlayer(id, name.value);
    this.writeFor(this.current, (db, now) => addOutsideClasses(db, player, now));
    return this.switchTo(player.id);
  }

  /**
   * Adds all of these players or none, and returns their ids. The first of them takes the placeholder's place. Otherwise
   * the current player stays the same.
   */
  addSeveral(
    newcomers: readonly { name: string; remember: (usual: Remembered) => Remembered }[],
  ): Result<string[], Message> {
    const { placeholder } = this;
    const rivals = this.rivalsOf(placeholder?.id ?? randomUUID());
    const added: Player[] = [];
    for (const { name: typed, remember } of newcomers) {
      const name = parseName(typed, [...rivals, ...added]);
      if (!name.ok) return name;
      const player = (added.length === 0 && placeholder) || newPlayer(randomUUID(), '');
      added.push({ id: player.id, name: name.value, remembered: remember(player.remembered) });
    }
    for (const player of added)
      this.writeFor(player, (db, now) => changePlayer(db, player.id, () => player, now));
    return ok(added.map(({ id }) => id));
  }

  /**
   * Makes a player the current one for their turn in a night, or with null ends that. The settings are not changed, so
   * whoever was playing before the night is playing after it, and after a restart.
   */
  giveTurnTo(playerId: string | null): void {
    this.turnId = playerId;
  }

  rename(id: string, typedName: string): Result<null, Message> {
    const player = this.find(id);
    if (!player) return NO_SUCH_PLAYER;
    const name = parseName(typedName, this.rivalsOf(id));
    if (!name.ok) return name;
    this.writeFor(player, (db, now) =>
      changePlayer(db, id, () => ({ name: freeName(db, { id, name: name.value }) }), now),
    );
    return ok(null);
  }

  switchTo(id: string): Result<null, Message> {
    if (!this.find(id)) return NO_SUCH_PLAYER;
    this.turnId = null;
    this.choose(id);
    return ok(null);
  }

  remember(change: Partial<Remembered>): void {
    const player = this.current;
    this.writeFor(player, (db, now) =>
      changePlayer(
        db,
        player.id,
        ({ remembered }) => ({ remembered: withRemembered(remembered, change) }),
        now,
      ),
    );
  }

  wearBadge(badge: BadgeId): Result<null, Message> {
    const { id } = this.current;
    const stars = this.storage.database.read((db) => starCountOf(db, id));
    if (!isUnlocked(badge, stars)) return refuse(message('badges.locked', { count: BADGE_STARS[badge] }));
    this.remember({ badge });
    return ok(null);
  }

  delete(id: string): Result<null, Message> {
    const player = this.find(id);
    if (!player) return NO_SUCH_PLAYER;
    this.writeFor(player, (db, now) => markDeleted(db, { kind: 'player', id }, now));
    this.storage.updateHighScores();
    this.turnId = null;
    return this.switchTo(this.current.id);
  }

  /** The players whose names this one cannot have. A current player who is not stored yet is among them. */
  private rivalsOf(id: string): { name: string }[] {
    const { current } = this;
    return this.storage.database.read((db) =>
      id === current.id || hasPlayer(db, current.id) ? rivalsOf(db, id) : [current, ...rivalsOf(db, id)],
    );
  }

  private choose(playerId: string): void {
    if (this.chosenId === playerId) return;
    this.chosenId = playerId;
    if (this.storage.settings.value.playerId !== playerId) this.storage.settings.change({ playerId });
  }
}
