// A player's name is unique within each of their classes, or else among the players who are in no class. So two classes
// can each have an Emma.
import { distinctName, foldedName } from '../../../engine/records/player';
import { liveClasses } from './classes';
import type { Connection } from './connection';
import { changePlayer } from './players';

interface NamedPlayer {
  id: string;
  name: string;
}

/** Returns the pupils of each class, and lastly the players who are in no class. */
function nameGroups(db: Connection): NamedPlayer[][] {
  const players = db.all<NamedPlayer>('SELECT id, name FROM live_players ORDER BY number');
  const byId = new Map(players.map((player) => [player.id, player]));
  const classes = liveClasses(db).map(({ pupilIds }) => pupilIds.flatMap((id) => byId.get(id) ?? []));
  const pupils = new Set(classes.flat());
  return [...classes, players.filter((player) => !pupils.has(player))];
}

export const playersInNoClass = (db: Connection): NamedPlayer[] => nameGroups(db).at(-1) ?? [];

function rivalsIn(groups: NamedPlayer[][], id: string): NamedPlayer[] {
  const own = groups.filter((group) => group.some((player) => player.id === id));
  return (own.length > 0 ? own : groups.slice(-1)).flat().filter((player) => player.id !== id);
}

/** Returns the players whose names this player cannot have. A player who is not stored yet is in no class. */
export const rivalsOf = (db: Connection, id: string): NamedPlayer[] => rivalsIn(nameGroups(db), id);

/** Returns the name, with a number added if one of the player's rivals already has it. */
export const freeName = (db: Connection, { id, name }: NamedPlayer): string =>
  distinctName(name, rivalsOf(db, id));

/**
 * Adds a number wherever two players of one group share a name. The number goes to the one among `newcomerIds`, or else
 * to the later one. It is an ordinary edit, so the next export carries it to the other computer.
 */
export function numberNamesakes(db: Connection, newcomerIds: readonly string[], now: number): void {
  const groups = nameGroups(db);
  const rankOf = ({ id }: NamedPlayer): number => newcomerIds.indexOf(id);
  for (const group of groups) {
    for (const namesakes of Map.groupBy(group, ({ name }) => foldedName(name)).values()) {
      for (const player of namesakes.sort((a, b) => rankOf(a) - rankOf(b)).slice(1)) {
        player.name = distinctName(player.name, rivalsIn(groups, player.id));
        changePlayer(db, player.id, () => ({ name: player.name }), now);
      }
    }
  }
}
