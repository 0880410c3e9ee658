import type { NightLobby, NightPlayer, NightRequest } from '../../contract/night';
import { FEWEST_PLAYERS, MOST_PLAYERS, type NightLevel } from '../../engine/night/choices';
import { USUAL_LEVEL } from '../../engine/questions/syllabus';
import { present } from '../../engine/result';

/** One desk of the line-up. It has a player of this computer, or else a name that is being typed. */
export interface Place {
  key: number;
  player: NightPlayer | null;
  typed: string;
  level: NightLevel;
}

export const isVacant = ({ player, typed }: Place): boolean => !player && !typed.trim();

/** The line-up while it is being chosen. Nobody is stored until the night starts, so a typing slip makes no player. */
export class LineUpDraft {
  places: Place[] = $state([]);
  private selectedKey = $state(0);
  private nextKey = 0;

  constructor(private readonly lobby: NightLobby) {
    for (const id of lobby.lineUpIds) this.add(lobby.players.find((player) => player.id === id));
    this.keepEnoughDesks();
    this.select(this.places.find(isVacant) ?? present(this.places[0]));
  }

  /** The desk whose level is being shown. */
  get selected(): Place {
    return this.places.find(({ key }) => key === this.selectedKey) ?? present(this.places[0]);
  }

  get isFull(): boolean {
    return this.places.length >= MOST_PLAYERS;
  }

  /** The players of this computer who have no desk. */
  get others(): NightPlayer[] {
    return this.lobby.players.filter(({ id }) => !this.places.some(({ player }) => player?.id === id));
  }

  select({ key }: Place): void {
    this.selectedKey = key;
  }

  add(player?: NightPlayer): void {
    this.selectedKey = this.nextKey++;
    this.places.push({
      key: this.selectedKey,
      player: player ?? null,
      typed: '',
      level: player?.level ?? USUAL_LEVEL,
    });
  }

  /** Gives a player the desk at which they were searched for, or else a vacant desk, or else a new one. */
  seat(player: NightPlayer, wasSearchedFor: boolean): void {
    const place = wasSearchedFor ? this.selected : this.places.find(isVacant);
    if (!place) return this.add(player);
    Object.assign(place, { player, typed: '', level: player.level });
    this.select(place);
  }

  remove({ key }: Place): void {
    this.places = this.places.filter((place) => place.key !== key);
    this.keepEnoughDesks();
  }

  /** Leaves out the vacant desks. A typed name that one of `known` has means that player, and not a new one. */
  request(known: readonly NightPlayer[]): NightRequest['lineUp'] {
    return this.places
      .filter((place) => !isVacant(place))
      .map(({ player, typed, level }) => {
        const same = player ?? known.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
        return same ? { playerId: same.id, level } : { name: typed, level };
      });
  }

  private keepEnoughDesks(): void {
    while (this.places.length < FEWEST_PLAYERS) this.add();
  }
}
